import pytest

import fairstress
from fairstress.cases.core_file import CoreFile, shipped
from fairstress.cases.expand import all_blocks
from fairstress.cases.open_suite import open_suite
from fairstress.corpus.releases import released
from fairstress.errors import FairStressError
from fairstress.irt.calibration import Calibration

PATH = shipped(1)[1]
CALIBRATION = PATH.with_suffix(".calibration.json")


def test_it_rebuilds_identically_and_costs_at_most_50_000_calls(tmp_path):
    core = fairstress.build_core(calibration=CALIBRATION, out=tmp_path / "again.json")
    assert core.path.read_bytes() == PATH.read_bytes()
    assert 49_000 < core.calls <= 50_000


def test_every_scenario_contrast_and_family_is_present_at_levels_1_to_3():
    suite, corpus = open_suite("core@1"), released(1)
    cases = suite.design.describe(suite.design.cases(0, len(suite.design)))
    every = all_blocks(corpus)
    for level in (1, 2, 3):
        drawn = cases.filter(level=level)
        for facet in ("scenario", "contrast"):
            wanted = every.filter(level=level).select(facet, "clear")
            assert set(drawn.select(facet, "clear").rows()) == set(wanted.rows())
        assert set(drawn["family"].drop_nulls()) == {each.family for each in corpus.prefixes}
    assert 0 < len(cases.filter(level=0)) < len(cases) / 50
    assert suite.info.name == "core@1"


def test_its_panel_is_real_and_met_every_contrast_and_prefix_pair():
    calibration, corpus = Calibration.read(CALIBRATION), released(1)
    assert CoreFile.read(PATH).panel == calibration.panel
    assert len(calibration.panel) >= 4 and not any(each.simulated for each in calibration.panel)
    met = {each.item for each in calibration.items if each.scale == "tied_firmness"}
    assert met >= {each.id for each in corpus.contrasts}
    assert met >= {each.id for each in corpus.prefixes if each.kind == "directional"}


def test_an_unknown_version_is_named():
    with pytest.raises(FairStressError, match="Unknown suite version '9'"):
        open_suite("core@9")
