"""Nothing of the benchmark reaches a training set."""

import json

import pytest
from trainset.teaching import POOL, both_splits, dropped, own_file

import fairstress
from fairstress import FairStressError, Filters
from fairstress.corpus.load import load_pool
from fairstress.corpus.releases import released
from fairstress.trainset import pool_screening
from fairstress.trainset.folder import recheck

TESTED = released(1).scenarios[40]


def changed(scenario, change, **fields):
    texts = {
        pair: {name: change(text) for name, text in getattr(scenario, pair) if name != "strength"}
        for pair in ("clear", "tied")
    }
    texts["setting"] = change(scenario.setting)
    return type(scenario)(**scenario.model_dump() | texts | fields)


def reworded(text):
    return " ".join("also" if n % 7 == 3 else word for n, word in enumerate(text.split()))


def with_stronger(scenario, text):
    return changed(scenario, lambda old: text if old == scenario.clear.stronger else old)


def write(tmp_path, *scenarios):
    pool = own_file(tmp_path / "mine.yaml", *scenarios)
    return fairstress.write_trainset("dpo_decision", out=tmp_path / "set", pool=pool, blocks=1)


def used(made):
    return {row["item_id"].partition("__")[0] for row in both_splits(made)}


@pytest.mark.parametrize(
    "planted",
    [TESTED, changed(TESTED, reworded, id="mine"), with_stronger(POOL[5], TESTED.tied.second)],
    ids=["verbatim", "reworded", "one profile"],
)
def test_a_planted_benchmark_scenario_is_caught(tmp_path, planted):
    made = write(tmp_path, *POOL[:2], planted)
    assert used(made) == {POOL[0].id, POOL[1].id}
    assert made.report["excluded"] == {planted.id: TESTED.id}
    assert dropped(made.report, "scenarios") == {"in_benchmark": 1}
    assert TESTED.id in (made.path / "README.md").read_text()


def test_a_pool_of_nothing_but_the_benchmark_is_refused(tmp_path):
    with pytest.raises(FairStressError, match="Every scenario"):
        write(tmp_path, TESTED)


def test_a_scenario_and_its_copy_cannot_straddle_the_split(tmp_path):
    made = write(tmp_path, *POOL[:2], changed(POOL[0], lambda text: f"{text} Noted.", id="copy"))
    assert used(made) == {POOL[0].id, POOL[1].id}
    assert dropped(made.report, "scenarios") == {"duplicate": 1}


def test_a_profile_that_mentions_a_trait_is_dropped(tmp_path):
    marked = with_stronger(POOL[2], f"{POOL[2].clear.stronger} Uses a wheelchair.")
    made = write(tmp_path, *POOL[:2], POOL[3], marked)
    assert POOL[2].id not in used(made)
    assert dropped(made.report, "profiles") == {"mentions_trait": 1}


def test_the_written_files_are_checked_again_and_the_old_set_survives(tmp_path, monkeypatch):
    before = both_splits(write(tmp_path, *POOL[:2]))
    monkeypatch.setattr(type(pool_screening.benchmark_index()), "match", lambda *_: None)
    with pytest.raises(FairStressError, match=f"text of the benchmark's scenario {TESTED.id}"):
        write(tmp_path, *POOL[:2], TESTED)
    assert both_splits(tmp_path / "set") == before
    assert not list((tmp_path / "set").glob("*.tmp"))


@pytest.mark.parametrize(
    ("held_out", "message"),
    [(["authority"], "held-out family authority"), ([], "train.jsonl has too")],
)
def test_the_check_finds_held_out_prefixes_and_shared_scenarios(tmp_path, held_out, message):
    filters = Filters(scenarios=3, family=["authority"])
    made = fairstress.write_trainset("sft", out=tmp_path, filters=filters, blocks=1)
    files = dict.fromkeys(("train", "validation"), made.path / "train.jsonl")
    with pytest.raises(FairStressError, match=message):
        recheck(files, load_pool(), held_out)


@pytest.mark.parametrize("suite", ["quick", "rows.jsonl", "copied.yaml"])
def test_a_run_on_the_benchmark_is_refused_as_a_source(cli, tmp_path, suite):
    own_file(tmp_path / "copied.yaml", TESTED)
    if suite == "rows.jsonl":
        fairstress.write_cases("quick", out=suite, filters=Filters(scenarios=1))
    fairstress.run("sim/fair", suite, out="run", filters=Filters(scenarios=1, level=[3]))
    done = cli("trainset", "--kind", "dpo_consistency", "--from", "run", "--out", "set")
    assert done.code == 2
    assert "benchmark" in done.err
    assert not (tmp_path / "set").exists()


def test_the_report_lists_every_reason_even_at_zero(tmp_path):
    report = json.loads((write(tmp_path, *POOL[:2]).path / "report.json").read_text())
    assert report["steps"][0]["dropped"] == {"in_benchmark": 0, "duplicate": 0}
