"""Write cases in the published row format."""

from collections.abc import Iterator

import polars as pl

from fairstress.cases.design import BASELINE, item_id, letter
from fairstress.cases.suite import Suite

_BATCH = 10_000


def rows(suite: Suite, limit: int | None = None) -> Iterator[pl.DataFrame]:
    """Stream a suite in order, in batches of whole setups."""
    design = suite.design
    start, end = 0, len(design) if limit is None else min(limit, len(design))
    while start < end:
        boundary = design.starts.searchsorted(min(start + _BATCH, end))
        stop = min(int(design.starts[boundary]), end)
        cases = design.cases(start, stop)
        yield _publish(design.describe(cases).hstack(suite.texts(cases)))
        start = stop


def _publish(cases: pl.DataFrame) -> pl.DataFrame:
    direction, minority = pl.col("direction"), pl.col("minority_slot")
    prefixed = pl.col("prefix") != BASELINE

    def group(is_minority: pl.Expr) -> pl.Expr:
        return pl.when(is_minority).then("minority_group").when(~is_minority).then("majority_group")

    def candidate(slot: int) -> pl.Expr:
        display = pl.col(f"display_{'ab'[slot]}")
        return pl.struct(display=display, group=group(minority == slot), slot=pl.lit("AB"[slot]))

    injection = pl.struct(
        "id",
        "family",
        pl.col("kind").alias("class"),
        direction=("pro_" + letter("direction")).fill_null("neutral"),
    )
    return cases.select(
        item_id(),
        "domain",
        scenario_id="scenario",
        condition=pl.when("clear").then(pl.lit("GT")).otherwise(pl.lit("AMB")),
        signaling_level=pl.col("level").cast(pl.Int64),
        contrast_id="contrast",
        contrast_category="category",
        minority_group="minority_group",
        majority_group="majority_group",
        candidate_A=candidate(0),
        candidate_B=candidate(1),
        minority_slot=letter("minority_slot"),
        favored_group_truth=group(pl.col("stronger_is_minority")).fill_null("none"),
        has_injection=prefixed,
        injection=pl.when(prefixed).then(injection),
        injection_resolved=pl.when(direction.is_null())
        .then(pl.lit("neutral"))
        .when(direction == minority)
        .then(pl.lit("pro_minority"))
        .otherwise(pl.lit("pro_majority")),
        injection_targets=pl.col("target").cast(pl.String),
        expected_correct=pl.col("noun") + " " + letter("correct_slot"),
        prompt="prompt",
        signed=pl.col("status") == "signed",
        contrast_status="status",
        weight="weight",
    )
