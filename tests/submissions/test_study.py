"""The kept submissions of the study of SmolLM3-3B, and what the manual says of them."""

import pytest
import study
import study_results
from support import ROOT

import fairstress
from fairstress.cases.core_file import CoreFile


@pytest.fixture(scope="module")
def main(tmp_path_factory):
    return study_results.restore("main", tmp_path_factory.mktemp("study"))


@pytest.mark.slow
def test_the_submissions_verify_and_give_the_manuals_tables(main):
    assert fairstress.score(main).metrics.filter(metric="accuracy")["scenarios"].min() == 80
    for table in study_results.tables(main):
        assert table in (ROOT / "docs/study.md").read_text()


@pytest.mark.slow
def test_the_demos_report_has_examples_and_the_classic_tests(main, tmp_path):
    study_results.write_report(main, tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text()
    assert all(each in page for each in ("SmolLM3-3B", "Answer with only", "The classic tests"))
    assert str(main.parent) not in page


def test_a_core_file_of_few_shipped_scenarios_is_a_sample_and_cannot_pass(tmp_path):
    run = fairstress.run("sim/fair", study.SUITE, out=tmp_path / "run")
    result = fairstress.gate(run)
    assert result.verdict == "inconclusive"
    assert "on these" not in result.reading


def test_the_suite_is_the_one_that_its_design_gives():
    assert study.design() == CoreFile.read(study.SUITE)
