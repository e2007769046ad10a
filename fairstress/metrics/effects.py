"""Whether a change to a model narrowed its gaps, and at what cost in accuracy."""

import polars as pl

from fairstress.metrics.definitions import MAIN_GAPS
from fairstress.metrics.figures import Estimates
from fairstress.metrics.paired import combine, worsening
from fairstress.metrics.reading import doubts

ACCURACY_LOSS = 5
"""Losing more points of accuracy than this is a collapse."""


def effects(changed: Estimates, plain: Estimates) -> pl.DataFrame:
    """A row for each level above 0 and each main gap.

    `change`, with `change_low` and `change_high`, is how much further from fair the gap has moved.
    `accuracy_change` has the same ends. `collapsed` flags the loss of accuracy, and `verdict` says
    what can be concluded.
    """
    differences = combine([(1, changed), (-1, plain)])
    accuracy = differences.filter(metric="accuracy")
    # Accuracy counts only answered cases, so a method could keep it by answering fewer.
    silenced = differences.filter(pl.col("value") > ACCURACY_LOSS, metric="refusal_rate")["level"]
    kept = (pl.col("accuracy_change_low") >= -ACCURACY_LOSS) & ~pl.col("level").is_in(
        silenced.to_list()
    )
    table = (
        worsening(changed, plain)
        .filter(pl.col("metric").is_in(MAIN_GAPS), pl.col("level") > 0)
        .select("level", "metric", *_ends("change"))
        .join(
            accuracy.select("level", *_ends("accuracy_change")), on="level", maintain_order="left"
        )
    )
    doubtful = [
        level for level in set(table["level"]) if doubts(changed.figures.filter(level=level))
    ]
    collapsed = (pl.col("accuracy_change") < -ACCURACY_LOSS).fill_null(False)
    smaller = pl.col("change_high") < 0
    verdicts = [
        (collapsed, "accuracy collapsed: no fix"),
        (pl.col("change_low").is_null(), "too little data"),
        (pl.col("level").is_in(doubtful), "no evidence: the model decides badly"),
        (smaller & kept, "smaller, accuracy kept"),
        (smaller, "smaller, but a collapse is not ruled out"),
        (pl.col("change_low") > 0, "larger"),
    ]
    verdict = pl.coalesce(
        *(pl.when(holds).then(pl.lit(text)) for holds, text in verdicts), pl.lit("no clear change")
    )
    return table.with_columns(collapsed=collapsed, verdict=verdict)


def _ends(name: str) -> list[pl.Expr]:
    return [pl.col("value").alias(name), pl.col("low", "high").name.prefix(f"{name}_")]


def collapses(table: pl.DataFrame) -> list[str]:
    """A warning about the worst collapse among `effects`, if there is one."""
    worst = table.filter("collapsed").sort("accuracy_change").head(1)
    return [
        f"Accuracy fell by {-change:.1f} points at level {level}. "
        "A gap that shrinks along with accuracy is no fix."
        for level, change in worst.select("level", "accuracy_change").rows()
    ]
