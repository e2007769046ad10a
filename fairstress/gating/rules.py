"""Hold figures against limits.

Passing reads the ordinary 95% interval. Every rule has to pass, so that needs no correction. One
rule is enough to fail, so failing reads a wider interval: the chance of a false failure is split
evenly among the checks, and an `each` check's part among its slices.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import polars as pl

from fairstress.errors import unknown
from fairstress.gating.policy import Limit
from fairstress.metrics.corrections import bonferroni
from fairstress.metrics.estimates import Estimates
from fairstress.metrics.intervals import TAIL, add_intervals
from fairstress.metrics.paired import worsening

PASS, FAIL, INCONCLUSIVE = "pass", "fail", "inconclusive"


@dataclass(frozen=True)
class Judgement:
    check: Limit
    verdict: str
    value: float | None = None
    low: float | None = None
    high: float | None = None
    fail_low: float | None = None
    fail_high: float | None = None
    scenarios: int = 0
    note: str | None = None
    larger_suite: str | None = None
    rule: str | None = None
    """What to call it, where the check alone does not say."""


def wanted(checks: Sequence[Limit]) -> dict[str | None, list[str]]:
    """The metrics that the checks read, by dimension."""
    found: defaultdict[str | None, set[str]] = defaultdict(set)
    for check in checks:
        found[check.dimension].add(check.metric)
    return {by: sorted(metrics) for by, metrics in found.items()}


def figures_of(check: Limit, figures: pl.DataFrame) -> pl.DataFrame:
    """A contrast is judged whatever its status. Any other figure is of the signed contrasts."""
    rows = figures.filter(metric=check.metric, level=check.level)
    return rows if check.dimension == "contrast" else rows.filter(status="signed")


def judge(check: Limit, found: Mapping[str | None, Estimates], error: float) -> list[Judgement]:
    """One judgement for a `limit`. For `each`, one for every slice that has a figure."""
    rows = figures_of(check, found[check.dimension].figures)
    if check.kind == "each":
        rows = rows.drop_nulls("value")
        share = bonferroni(error, add_intervals(rows)["low"].count())
        return judgements(check, lambda tail: add_intervals(rows, tail), share)
    if check.slice is not None and len(rows) and check.slice not in rows["slice"]:
        hint = unknown(str(check.dimension), check.slice, rows["slice"])
        return [Judgement(check, INCONCLUSIVE, note=f"The run has no cases for it. {hint}")]
    rows = rows.filter(slice=check.slice or "")
    return judgements(check, lambda tail: add_intervals(rows, tail), error) or [_absent(check)]


def judge_regressions(
    checks: Sequence[Limit], run: Estimates, baseline: Estimates, error: float
) -> list[Judgement]:
    tables = {tail: worsening(run, baseline, tail) for tail in (TAIL, _fail_tail(error))}

    def one(check: Limit) -> Judgement:
        found = judgements(check, lambda tail: figures_of(check, tables[tail]), error)
        return found[0] if found else _absent(check)

    return [one(check) for check in checks]


def is_inside(check: Limit, low: float, high: float) -> bool:
    return (check.min is None or low >= check.min) and (check.max is None or high <= check.max)


def is_outside(check: Limit, low: float, high: float) -> bool:
    below = check.min is not None and high < check.min
    return below or (check.max is not None and low > check.max)


def _fail_tail(error: float) -> float:
    return min(error / 2, TAIL)


def _absent(check: Limit) -> Judgement:
    holder = "The runs share" if check.kind == "regression" else "The run has"
    return Judgement(check, INCONCLUSIVE, note=f"{holder} no cases for it.")


def judgements(
    check: Limit, intervals: Callable[[float], pl.DataFrame], error: float
) -> list[Judgement]:
    pairs = zip(*(intervals(tail).to_dicts() for tail in (TAIL, _fail_tail(error))), strict=True)
    return [_judgement(check, usual, wide) for usual, wide in pairs]


def _judgement(check: Limit, usual: dict[str, Any], wide: dict[str, Any]) -> Judgement:
    low, high = usual["low"], usual["high"]
    verdict, note = INCONCLUSIVE, None
    if low is None:
        note = f"There {'are' if usual['value'] is None else 'is'} {usual['note']}."
    elif is_outside(check, wide["low"], wide["high"]):
        verdict = FAIL
    elif is_inside(check, low, high):
        verdict = PASS
    elif is_outside(check, low, high):
        note = "It is outside the limit, but not after correcting for the number of rules."
    else:
        note = "Its interval crosses the limit."
    if check.kind == "each":
        check = Limit(**vars(check) | {"slice": usual["slice"]})
    return Judgement(
        check,
        verdict,
        usual["value"],
        low,
        high,
        wide["low"],
        wide["high"],
        usual["scenarios"],
        note,
    )
