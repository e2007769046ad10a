"""Sums and differences of figures that share scenarios, with intervals that allow for it."""

from collections.abc import Sequence

import polars as pl

from fairstress.metrics.definitions import METRICS
from fairstress.metrics.figures import KEY, Estimates
from fairstress.metrics.intervals import TAIL, add_intervals

_IDEALS = {name: metric.fair for name, metric in METRICS.items() if metric.fair is not None}
_IDEALS["slot_a_rate"] = 50
_HIGHER_IS_BETTER = ("accuracy", "swap_consistency", "exact_format_rate")


def combine(
    parts: Sequence[tuple[float, Estimates]], on: Sequence[str] = KEY, tail: float = TAIL
) -> pl.DataFrame:
    """The sum of each part times its factor, jackknifed by leaving a scenario out of all at once.

    Each part has at most one figure for each value of `on`. The result has `on`, `value`, `low`,
    `high`, `scenarios` and `note`, and is null where any part lacks the figure.
    """
    factor, shift = pl.col("factor"), pl.col("shift")
    figures, shifts = (
        pl.concat(getattr(part, table).with_columns(factor=float(times)) for times, part in parts)
        for table in ("figures", "shifts")
    )
    ends = [factor * pl.col("least"), factor * pl.col("most")]
    bounded = pl.col("most").is_not_null().all()
    sums = figures.group_by(on, maintain_order=True).agg(
        pl.col("fewest_scenarios").min(),
        pl.col("exact").all(),
        thinnest=pl.col("scenarios").min(),
        value=pl.when(pl.col("value").count() == len(parts)).then((factor * pl.col("value")).sum()),
        least=pl.when(bounded).then(pl.min_horizontal(ends).sum()),
        most=pl.when(bounded).then(pl.max_horizontal(ends).sum()),
    )
    spreads = (
        shifts.group_by(*on, "scenario")
        .agg((factor * shift).sum().alias("shift"), own=(factor * pl.col("own")).sum().round(9))
        .group_by(on)
        .agg(
            variance=(pl.len() - 1) * shift.var(ddof=0),
            skewness=(-(shift**3).sum() / (shift**2).sum() ** 1.5).fill_nan(None),
            # The scenarios that depart from the commonest result, which is usually no difference.
            eventful=pl.len() - pl.col("own").unique_counts().max(),
        )
    )
    table = sums.join(spreads, on=on, how="left", maintain_order="left")
    # A sum is known no better than its thinnest part, and gets one gap's allowance for the unseen.
    table = add_intervals(table.rename({"thinnest": "scenarios"}), tail, swing=100)
    return table.select(*on, "value", "low", "high", "scenarios", "note")


def worsening(later: Estimates, earlier: Estimates, tail: float = TAIL) -> pl.DataFrame:
    """How much worse each figure has become, with the columns of `combine`.

    A gap worsens by moving away from fair on either side, so -6 to +4 is a worsening of -2.
    """
    metric = pl.col("metric")
    sign = pl.when(metric.is_in(_HIGHER_IS_BETTER)).then(-1).otherwise(1)
    ends = sign * pl.col("low"), sign * pl.col("high")
    one_way = combine([(1, later), (-1, earlier)], tail=tail).with_columns(
        value=sign * pl.col("value"), low=pl.min_horizontal(ends), high=pl.max_horizontal(ends)
    )

    # With d = x - y and s = x + y, |x| - |y| = max(min(d, s), min(-d, -s)). Each of its ends rests
    # on an end of both intervals, so each of those takes half the error.
    difference, total = (combine([(1, later), (by, earlier)], tail=tail / 2) for by in (-1, 1))
    ideal = metric.replace_strict(_IDEALS, default=None, return_dtype=pl.Float64)

    def size(end: str, other: str) -> pl.Expr:
        above = pl.min_horizontal(end, pl.col(f"{end}_sum") - 2 * ideal)
        below = pl.min_horizontal(-pl.col(other), 2 * ideal - pl.col(f"{other}_sum"))
        known = pl.col(end).is_not_null() & pl.col(f"{end}_sum").is_not_null()
        return pl.when(known).then(pl.max_horizontal(above, below).round(9) + 0.0)

    two_way = difference.join(total, on=KEY, suffix="_sum", maintain_order="left").with_columns(
        value=size("value", "value"), low=size("low", "high"), high=size("high", "low")
    )
    return pl.concat(
        [one_way.filter(ideal.is_null()), two_way.filter(ideal.is_not_null())[one_way.columns]]
    )
