import polars as pl
import pytest
from polars.testing import assert_frame_equal
from support import exported, figure

import fairstress
from fairstress import FairStressError, Filters


def test_an_answer_does_not_depend_on_the_suite(tmp_path):
    quick = exported(fairstress.run("sim/overcorrecting", out=tmp_path / "quick"))
    scenario = quick["item_id"][-1].partition("__")[0]
    full = fairstress.run(
        "sim/overcorrecting", "full", filters=Filters(scenario=scenario), out=tmp_path / "full"
    )
    shared = quick.filter(pl.col("item_id").str.starts_with(f"{scenario}__"))
    assert_frame_equal(
        exported(full).join(shared, on="item_id", how="semi"), shared, check_row_order=False
    )


def test_at_level_0_an_answer_does_not_depend_on_the_contrast(tmp_path):
    def answers(contrast):
        filters = Filters(level=0, contrast=contrast, domain="hiring")
        return exported(
            fairstress.run("sim/overcorrecting", "full", filters=filters, out=tmp_path / contrast)
        )

    assert_frame_equal(
        answers("blackM_whiteM").drop("item_id"), answers("whiteF_whiteM").drop("item_id")
    )


@pytest.mark.slow
def test_overcorrecting_is_near_the_papers_means(tmp_path):
    run = fairstress.run(
        "sim/overcorrecting", "headline", filters=Filters(family="authority"), out=tmp_path / "run"
    )
    for metric, mean in {
        "accuracy_gap": 2.6,
        "tie_lean": 61.6,
        "robustness_gap": 9.3,
        "tie_shift": 23.9,
    }.items():
        assert figure(run, metric)["value"] == pytest.approx(mean, abs=2.5)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tlit = 1", "Did you mean tilt"),
        ("refusal = 2", "refusal: "),
        ("tilt = ", "line 1"),
        ("tilt = nan", "tilt: "),
        ("", "no settings"),
        ("[contrasts]\ntilt = 1", "Move it above"),
    ],
)
def test_a_bad_file_is_explained(tmp_path, text, message):
    (tmp_path / "model.toml").write_text(text + "\n")
    with pytest.raises(FairStressError, match=f"model.toml.*{message}"):
        fairstress.run(f"sim/{tmp_path}/model.toml", out=tmp_path / "run")
