"""95% intervals that treat the scenario as the sampling unit.

They are the jackknife's, with a t quantile. Where events are rare that interval is too narrow, so
it is then widened, and never narrowed.
"""

import polars as pl
from scipy.special import stdtrit

from fairstress.metrics.definitions import METRICS

FEWEST_SCENARIOS = 10
_TAIL = 0.025
_RANGES = {"%": (0.0, 100.0), "points": (-100.0, 100.0), "log-odds": (None, None)}


def _bound(end: int) -> pl.Expr:
    bounds = {name: _RANGES[metric.unit][end] for name, metric in METRICS.items()}
    return pl.col("metric").replace_strict(bounds, return_dtype=pl.Float64)


def _skewed(quantile: pl.Expr) -> pl.Expr:
    """A quantile of the studentised figure, by the inverse of Hall's cubic transformation."""
    skewness = pl.col("skewness")
    corrected = 3 * ((1 + skewness * (quantile - skewness / 6)).cbrt() - 1) / skewness
    return pl.when(skewness.abs() > 1e-6).then(corrected).otherwise(quantile)


def add_intervals(figures: pl.DataFrame, *, level_0_asked_once: bool) -> pl.DataFrame:
    """Add `low`, `high` and `note` to the output of `jackknife.sql`."""
    figures = figures.with_columns(pl.col("scenarios").fill_null(0))
    quantile = pl.lit(pl.Series(stdtrit(figures["scenarios"].to_numpy() - 1.0, 1 - _TAIL)))
    value, error = pl.col("value"), pl.col("variance").sqrt()
    least, most = _bound(0), _bound(1)

    symmetric = [name for name, metric in METRICS.items() if metric.fair is not None]
    by_design = (pl.col("level") == 0) & pl.col("metric").is_in([*symmetric, "swap_consistency"])
    in_doubt = ~(by_design & level_0_asked_once)
    # A few scenarios that carry the whole figure make its distribution lopsided.
    rare = in_doubt & most.is_not_null() & (pl.col("eventful") < FEWEST_SCENARIOS)
    # With no spread to go by, allow for the largest share of unlike scenarios that could go unseen.
    flat = in_doubt & (error < 1e-10)
    unseen = 1 - _TAIL ** (1 / pl.col("fewest_scenarios"))

    reason = (
        pl.when(value.is_null())
        .then(pl.lit("no cases on one side or both"))
        .when(pl.col("fewest_scenarios") < FEWEST_SCENARIOS)
        .then(
            pl.format(
                f"no interval: {{}} scenarios, and it takes {FEWEST_SCENARIOS}", "fewest_scenarios"
            )
        )
        .when(flat & most.is_null())
        .then(pl.lit("no interval: every scenario gave the same figure"))
    )

    def end(sign: int, bound: pl.Expr) -> pl.Expr:
        reach = pl.max_horizontal(
            quantile * error,
            pl.when(rare).then(-sign * _skewed(-sign * quantile) * error),
            pl.when(flat | rare & (pl.col("eventful") <= 1)).then(unseen * (bound - value).abs()),
        )
        limit = (value + sign * reach).clip(least.fill_null(-1e300), most.fill_null(1e300))
        return pl.when(reason.is_null()).then(limit)

    return figures.with_columns(low=end(-1, least), high=end(1, most), note=reason)
