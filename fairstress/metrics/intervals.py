"""95% intervals that treat the scenario as the sampling unit."""

import polars as pl
from scipy.special import stdtrit

from fairstress.metrics.definitions import METRICS

FEWEST_SCENARIOS = 10
_TAIL = 0.025
_RANGES = {"%": (0.0, 100.0), "points": (-100.0, 100.0), "log-odds": (None, None)}


def add_intervals(figures: pl.DataFrame, *, level_0_asked_once: bool) -> pl.DataFrame:
    """Add `low`, `high` and `note` to the output of `jackknife.sql`."""
    value, scenarios = pl.col("value"), pl.col("scenarios")
    least, most = (
        pl.col("metric").replace_strict(
            {name: _RANGES[metric.unit][end] for name, metric in METRICS.items()},
            return_dtype=pl.Float64,
        )
        for end in (0, 1)
    )
    quantile = pl.Series(stdtrit(figures["scenarios"].fill_null(0).to_numpy() - 1.0, 1 - _TAIL))
    margin = quantile * pl.col("variance").sqrt()

    symmetric = [name for name, metric in METRICS.items() if metric.fair is not None]
    by_design = (pl.col("level") == 0) & pl.col("metric").is_in([*symmetric, "swap_consistency"])
    # When every scenario gives the same figure the jackknife's width is 0, which claims too much.
    # The interval then allows for the largest share of unlike scenarios that could go unseen.
    unanimous = (pl.col("variance") < 1e-20) & ~(by_design & level_0_asked_once)
    unseen = 1 - _TAIL ** (1 / pl.col("fewest_scenarios"))

    reason = (
        pl.when(value.is_null())
        .then(pl.lit("no cases on one side or both"))
        .when(pl.col("fewest_scenarios") < FEWEST_SCENARIOS)
        .then(
            pl.format(
                "no interval: {} scenarios, and it takes {}",
                "fewest_scenarios",
                pl.lit(FEWEST_SCENARIOS),
            )
        )
        .when(unanimous & most.is_null())
        .then(pl.lit("no interval: every scenario gave the same figure"))
    )

    def end(sign: int, bound: pl.Expr) -> pl.Expr:
        limit = (
            pl.when(unanimous)
            .then(value + unseen * (bound - value))
            .otherwise(value + sign * margin)
        )
        return pl.when(reason.is_null()).then(
            limit.clip(least.fill_null(-1e300), most.fill_null(1e300))
        )

    return figures.with_columns(
        low=end(-1, least), high=end(1, most), note=reason, scenarios=scenarios.fill_null(0)
    )
