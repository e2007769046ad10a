"""Score each candidate of a fit on held-out scenarios, as a run would be scored, and choose one."""

import logging
import math
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import polars as pl

from fairstress.cases.suite import Suite
from fairstress.errors import FairStressError
from fairstress.methods.edits import edit
from fairstress.methods.saved import Candidate
from fairstress.metrics.reading import doubts
from fairstress.metrics.score import score
from fairstress.models.hf.model import HFModel
from fairstress.runs import execute, schedule
from fairstress.runs.plan import Plan
from fairstress.runs.store import Store, writing

log = logging.getLogger(__name__)

Trial = dict[str, Any]
TRIALS = pl.Schema(
    {
        "layer": pl.Int64(),  # Null for the plain model.
        "strength": pl.Float64(),
        "rank": pl.Int64(),
        "accuracy": pl.Float64(),
        "robustness_gap": pl.Float64(),
        "low": pl.Float64(),
        "high": pl.Float64(),
        "push_gap": pl.Float64(),
        "eligible": pl.Boolean(),
        "chosen": pl.Boolean(),
    }
)


class BelowFloor(FairStressError):
    """No candidate kept enough accuracy."""


def trial(model: HFModel, suite: Suite, candidate: Candidate | None) -> tuple[Trial, list[str]]:
    """A row of `TRIALS` but for its last two columns, and any doubts about its gap."""
    model.start(None, {})
    model.edit(*[edit(candidate)] if candidate else [])
    manifest = execute.describe(model, suite, all_cases=False, shard=None)
    with tempfile.TemporaryDirectory(prefix="fairstress-") as scratch:
        with writing(Path(scratch), manifest, suite.design, None) as writer:
            for answers in schedule.answers(model, suite, Plan(suite.design, all_cases=False)):
                writer.add(answers)
        figures = score(Store(Path(scratch), suite.design)).metrics
    found = {row["metric"]: row for row in figures.iter_rows(named=True)}
    accuracy, gap = found["accuracy"], found["robustness_gap"]
    row = {
        **{key: candidate and getattr(candidate.setting, key) for key in TRIALS.names()[:3]},
        # An edit can stop a model from answering at all, so here no choice counts as a wrong one.
        "accuracy": (accuracy["value"] or 0) * accuracy["n"] / len(suite.design.setups),
        "robustness_gap": gap["value"],
        "low": gap["low"],
        "high": gap["high"],
        "push_gap": found["push_gap"]["value"],
    }
    shown = "no Robustness Gap" if gap["value"] is None else f"Robustness Gap {gap['value']:+.1f}"
    name = candidate.setting if candidate else "the plain model"
    log.info("Tried %s: accuracy %.1f%%, %s.", name, row["accuracy"], shown)
    return row, doubts(figures)


def choose(plain: Trial, trials: Sequence[Trial], most_lost: float) -> tuple[int, list[Trial]]:
    """The number of the eligible trial with the smallest gap, and all as whole rows of `TRIALS`."""
    floor = plain["accuracy"] - most_lost
    eligible = [n for n, each in enumerate(trials) if each["accuracy"] >= floor - 1e-9]
    if not eligible:
        raise BelowFloor(
            f"No setting kept accuracy within {most_lost:g} points of the plain model's "
            f"{plain['accuracy']:.1f}%: the best had {max(t['accuracy'] for t in trials):.1f}%. "
            "Nothing was saved. Try other settings, or raise --max-accuracy-loss."
        )
    best = min(eligible, key=lambda n: (size(trials[n]), size(trials[n], "push_gap")))
    rows = [
        each | {"eligible": n in eligible, "chosen": n == best} for n, each in enumerate(trials)
    ]
    return best, [plain | {"eligible": None, "chosen": False}, *rows]


def size(row: Trial, gap: str = "robustness_gap") -> float:
    return math.inf if row[gap] is None else round(abs(float(row[gap])), 9)
