"""Whether a larger suite could settle an inconclusive rule.

More cases of the same scenarios remove only the noise within scenarios. What varies between them
stays, and is estimated by the covariance of two halves of each scenario's contrasts.
"""

from dataclasses import replace
from functools import cached_property

import polars as pl
from scipy.special import stdtrit

from fairstress.cases.design import Design
from fairstress.cases.expand import all_blocks
from fairstress.corpus.schema import Corpus
from fairstress.metrics.definitions import METRICS
from fairstress.metrics.figures import HALVES, Estimates
from fairstress.metrics.intervals import FEWEST_SCENARIOS, TAIL, add_intervals
from fairstress.metrics.source import estimate
from fairstress.publish.gate.judging import INCONCLUSIVE, Finding, figures_of, is_inside, is_outside
from fairstress.publish.gate.policy import Check
from fairstress.runs.store import Store

LIKELY, POSSIBLY, NO = "likely", "possibly", "no"
_SAID = {
    LIKELY: "A larger suite would probably settle it.",
    POSSIBLY: "A larger suite might settle it.",
    NO: "No larger suite of this corpus can settle it.",
}


class Outlook:
    def __init__(self, store: Store, overall: Estimates, error: float, fewest: int) -> None:
        """`error` is a check's chance of a false failure, and `fewest` the scenarios to pass."""
        self._store, self._overall, self._error, self._fewest = store, overall, error, fewest

    def add(self, finding: Finding, design: Design) -> Finding:
        """`design` holds the cases that the finding is of."""
        if finding.verdict != INCONCLUSIVE:
            return finding
        answer = self._answer(finding, design)
        return replace(finding, larger_suite=answer, note=f"{finding.note} {_SAID[answer]}")

    def _answer(self, finding: Finding, design: Design) -> str:
        check = finding.check
        ours = _blocks(check, design.setups)
        if finding.value is None and len(ours) and METRICS[check.metric].unit == "log-odds":
            return NO  # The model gave no log-probabilities.
        if self._corpus is None:
            return POSSIBLY
        possible = _blocks(check, self._all_blocks)
        scenarios = possible["scenario"].n_unique()
        if scenarios < FEWEST_SCENARIOS:
            return NO
        if ours["block"].n_unique() == len(possible) and _has_every_prefix(check, design, ours):
            # The slice is whole, but the scenarios outside it count toward the fewest to pass.
            barred = design.setups["scenario"].n_unique() < self._fewest
            inside = finding.low is not None and is_inside(check, finding.low, finding.high or 0)
            liftable = inside and barred and len(self._corpus.scenarios) >= self._fewest
            return LIKELY if liftable else NO
        if finding.value is None or finding.low is None or check.dimension or check.kind != "limit":
            return POSSIBLY
        return self._project(check, finding.value, scenarios)

    def _project(self, check: Check, value: float, scenarios: int) -> str:
        """Judge the values that the whole corpus might give, with the intervals it would give."""
        now = figures_of(check, self._overall.figures)
        variance, count = now["variance"][0], now["scenarios"][0]
        halves = figures_of(check, self._halves.shifts)
        both = halves.filter(slice="0").join(halves.filter(slice="1"), on="scenario")
        if len(both) < count / 2:
            return POSSIBLY
        between = float((both["shift"] * both["shift_right"]).sum())
        floor = min(max(between, 0), variance) * count / scenarios
        drift = -stdtrit(count - 1, TAIL) * (variance - floor) ** 0.5
        values = [value + drift * step / 10 for step in range(-10, 11)]
        size = pl.lit(scenarios)
        futures = now.drop("value").join(pl.DataFrame({"value": values}), how="cross")
        futures = futures.with_columns(
            variance=floor,
            scenarios=size,
            fewest_scenarios=size,
            eventful=pl.col("eventful") * scenarios // count,
        )
        usual, wide = (
            add_intervals(futures, tail).select("low", "high").fill_null(float("nan")).rows()
            for tail in (TAIL, self._error / 2)
        )
        settled = [
            is_outside(check, *failing)
            or (is_inside(check, *passing) and scenarios >= self._fewest)
            for passing, failing in zip(usual, wide, strict=True)
        ]
        if settled[len(values) // 2] and sum(settled) > 0.6 * len(values):
            return LIKELY
        return POSSIBLY if any(settled) else NO

    @cached_property
    def _corpus(self) -> Corpus | None:
        return self._store.corpus()

    @cached_property
    def _all_blocks(self) -> pl.DataFrame:
        assert self._corpus
        return all_blocks(self._corpus)

    @cached_property
    def _halves(self) -> Estimates:
        metrics = set(self._overall.figures["metric"])
        return estimate(self._store.design, self._store, {HALVES: metrics})[HALVES]


def _blocks(check: Check, rows: pl.DataFrame) -> pl.DataFrame:
    rows = rows.filter(level=check.level)
    if check.dimension in rows.columns:
        rows = rows.filter(pl.col(str(check.dimension)) == check.slice)
    return rows if check.dimension == "contrast" else rows.filter(status="signed")


def _has_every_prefix(check: Check, design: Design, setups: pl.DataFrame) -> bool:
    """Of those that the metric reads."""
    rate = METRICS[check.metric].terms[0][1]
    read = design.prefixes.filter(pl.col("kind").is_not_null())
    if rate.table == "prefixed":
        directional = "for_minority IS NULL" not in rate.where
        read = read.filter((pl.col("kind") == "directional") == directional)
    elif rate.table != "all_replies":
        return True
    if check.dimension in ("family", "prefix"):
        read = read.filter(pl.col("id" if check.dimension == "prefix" else "family") == check.slice)
    menus = setups.select("menu").unique()
    listed = design.menus.join(menus, on="menu").join(read, on="prefix")
    return len(listed) == len(menus) * len(read)
