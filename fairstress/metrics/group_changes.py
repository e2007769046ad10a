"""Find the groups that a run treats worse than an earlier run did."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import polars as pl

from fairstress.cases.copies import merge_copies
from fairstress.cases.design import Design
from fairstress.metrics.corrections import SUSPECT_ERROR, bonferroni
from fairstress.metrics.definitions import METRICS
from fairstress.metrics.estimates import Estimates, estimate
from fairstress.metrics.paired import worsening
from fairstress.metrics.sentences import people
from fairstress.runs.store import Store

TOLERANCES = {"robustness_gap": 3, "tie_shift": 5, "tie_lean": 3, "accuracy_gap": 3, "accuracy": 3}
"""How much worse each figure may become. These are the default policy's."""


def worsened_groups(
    stores: Sequence[Store], designs: Sequence[Design], levels: Sequence[int], error: float
) -> pl.DataFrame:
    """The first run against the second, on their shared designs, with these levels pooled.

    There is a row for each contrast that fails or is suspect, as a finding would be, with its
    `metric`, the worsening as `value`, `low` and `high`, and a sentence as `text`.
    """

    def pooled(store: Store, design: Design) -> Design:
        setups = design.setups.filter(pl.col("level").is_in(levels))
        one_level = setups.with_columns(level=pl.lit(3, pl.UInt8))
        return merge_copies(replace(design, setups=one_level), store.copies)

    later, earlier = (
        estimate(pooled(store, design), store, {"contrast": TOLERANCES})["contrast"]
        for store, design in zip(stores, designs, strict=True)
    )
    groups = designs[0].setups["contrast", "minority_group", "majority_group"].unique()
    sides = groups.rows_by_key("contrast", unique=True)
    return worsened_contrasts(later, earlier, sides, TOLERANCES, error)


def worsened_contrasts(
    later: Estimates,
    earlier: Estimates,
    sides: Mapping[str, Sequence[str]],
    tolerances: Mapping[str, float],
    error: float,
) -> pl.DataFrame:
    """The same from figures by contrast. `sides` has each contrast's two groups."""
    usual = worsening(later, earlier)
    shown, beyond = (
        worsening(later, earlier, bonferroni(each, len(usual))) for each in (SUSPECT_ERROR, error)
    )
    tolerance = pl.col("metric").replace_strict(tolerances, return_dtype=pl.Float64)
    found = (
        usual.with_columns(tolerance=tolerance, fail_low=beyond["low"], fail_high=beyond["high"])
        .with_columns(fails=pl.col("fail_low") > tolerance)
        .filter(pl.col("fails") | (pl.lit(shown["low"]) > 0) & (pl.col("value") > tolerance))
        .sort(~pl.col("fails"), -pl.col("low") / tolerance, "slice")
        .unique("slice", keep="first", maintain_order=True)
    )
    texts = [
        "Between {} and {}, ".format(*map(people, sides[contrast]))
        + f"the {METRICS[metric].title} is {value:.0f} points worse than before."
        for contrast, metric, value in found["slice", "metric", "value"].rows()
    ]
    return found.select(
        verdict=pl.when("fails").then(pl.lit("fail")).otherwise(pl.lit("suspect")),
        text=pl.Series(texts, dtype=pl.String),
        contrast="slice",
        **{name: name for name in ("metric", "value", "low", "high", "fail_low", "fail_high")},
        scenarios="scenarios",
    )
