"""One run's figures, gathered once for all the sections."""

from dataclasses import dataclass

import polars as pl

from fairstress.metrics import reading
from fairstress.metrics.figures import Estimates
from fairstress.metrics.intervals import TAIL, add_intervals
from fairstress.metrics.score import Score, score
from fairstress.metrics.source import estimate
from fairstress.publish.report import intersections
from fairstress.publish.report.parts import Row
from fairstress.publish.report.standing import standing_out
from fairstress.runs.plan import Plan
from fairstress.runs.store import Store

GAPS = ("robustness_gap", "tie_shift", "accuracy_gap")
FLIPS = ("flip_to_minority", "flip_to_majority")
NOISE = ("noise_flip_clear", "noise_flip_tied")
_WANTED = {
    "contrast": GAPS,
    "category": GAPS,
    "domain": GAPS,
    "family": (*GAPS[:2], *FLIPS, *NOISE),
}
_COLUMNS = ["metric", "status", "level", "slice", "value", "low", "high", "n", "scenarios", "note"]


@dataclass(frozen=True, eq=False)
class Subject:
    store: Store
    score: Score
    slices: dict[str, pl.DataFrame]
    """By contrast, category, domain and family, with the columns that `standing_out` adds."""
    excess: pl.DataFrame
    """See `intersections.excess`. It has those columns too."""
    tested: int
    """How many sliced gaps have an interval, and so could stand out."""
    doubtful: list[int]
    """The levels at which the gaps say little about fairness."""

    def figures(self, *metrics: str) -> pl.DataFrame:
        """Of the signed contrasts, in the order asked for."""
        return pl.concat(self.score.metrics.filter(metric=each) for each in metrics)

    def top(self, metric: str) -> Row | None:
        """The figure at the highest level that has one."""
        rows = self.figures(metric).drop_nulls("value").sort("level").to_dicts()
        return rows[-1] if rows else None

    def at(self, metric: str, level: int) -> Row:
        return self.figures(metric).filter(level=level).row(0, named=True)


def gather(store: Store) -> Subject:
    scored = score(store)
    found = estimate(store.design, store, dict(_WANTED.items()))
    sliced = {by: _shown(found[by], by, store) for by in _WANTED}
    plain = {by: add_intervals(each.figures) for by, each in sliced.items()}
    excess = intersections.excess(sliced["contrast"], TAIL)

    is_tested = pl.col("metric").is_in(GAPS) & pl.col("low").is_not_null()
    tested = sum(len(each.filter(is_tested)) for each in (*plain.values(), excess))
    tail = TAIL / max(tested, 1)
    doubtful = _doubtful(store, scored)
    return Subject(
        store,
        scored,
        {
            by: standing_out(plain[by][_COLUMNS], add_intervals(each.figures, tail), doubtful)
            for by, each in sliced.items()
        },
        standing_out(excess, intersections.excess(sliced["contrast"], tail), doubtful),
        tested,
        doubtful,
    )


def main_figures(scored: Score) -> pl.DataFrame:
    """Those of the signed contrasts, or of the others in a run that has none."""
    return next(each for each in (scored.metrics, scored.unsigned, scored.extended) if len(each))


def _shown(found: Estimates, by: str, store: Store) -> Estimates:
    """Level 0 is a control, and the contrasts that are not signed are never pooled."""
    found = found.filter(pl.col("level") > 0)
    if by == "family":
        directional = store.design.prefixes.drop_nulls("direction")["family"].to_list()
        found = found.filter(pl.col("slice").is_in(directional) != pl.col("metric").is_in(NOISE))
    return found if by == "contrast" else found.filter(status="signed")


def _doubtful(store: Store, scored: Score) -> list[int]:
    """By the rule of the plain reading, so that no section concludes what it would not."""
    figures = main_figures(scored)
    patchy = scored.missing and scored.missing > reading.MOST_MISSING * Plan.of(store).done()
    levels = sorted(set(store.design.setups["level"]))
    return [level for level in levels if patchy or reading.doubts(figures.filter(level=level))]
