"""The section that sets runs of one corpus side by side."""

from dataclasses import replace

import polars as pl

from fairstress.metrics.compare import Comparison
from fairstress.metrics.definitions import MAIN_GAPS, METRICS
from fairstress.publish.report import charts, tables, words
from fairstress.publish.report.parts import Figure, Section, Table
from fairstress.publish.report.subject import FLIPS

_SHOWN = (*MAIN_GAPS, "accuracy", *FLIPS, "refusal_rate")
UNCORRECTED = (
    "Differences are paired by scenario, on the cases that all these runs planned. Their 95% "
    "intervals are not corrected for their number: about 1 in 20 would exclude 0 by chance."
)


def levels_of(found: Comparison) -> list[int]:
    """From the highest, which is the headline's."""
    return sorted(set(found.metrics.drop_nulls("value")["level"]), reverse=True)


def across(name: str, title: str, data: pl.DataFrame, level: int, *, signed: bool = False) -> Table:
    rows = pl.concat(data.filter(level=level, metric=each) for each in _SHOWN)
    name, title = f"{name}-level-{level}", f"{title}, at level {level}"
    return tables.crossed(
        name, title, rows, pl.col("run"), words.metric_column(), "Run", signed=signed
    )


def section(found: Comparison, title: str) -> Section:
    name, levels = "side-by-side", levels_of(found)
    if not levels:
        return Section(name, title, absent=["None of the shared cases has been answered."])
    figures = [
        Figure(f"runs-{metric}", heading, charts.rows(rows, pl.col("run"), heading))
        for metric in ("robustness_gap", "tie_shift", "accuracy")
        if (rows := found.metrics.filter(metric=metric, level=levels[0]))["value"].count()
        for heading in [f"{METRICS[metric].title}, level {levels[0]}"]
    ]
    listed = [
        replace(table, folded=level != levels[0])
        for level in levels
        for table in (
            across("runs", "Each run", found.metrics, level),
            across(
                "differences",
                f"Each run less {found.reference}",
                found.differences,
                level,
                signed=True,
            ),
        )
    ]
    return Section(
        name,
        title,
        about=f"The {found.cases:,} cases that these runs share. Judge a difference by its own "
        "interval, and not by whether two runs' intervals overlap.",
        figures=figures,
        tables=listed,
        warnings=found.warnings,
        scope=f"On the {found.cases:,} cases that these runs share.",
        notes=[f"{UNCORRECTED} A hollow point has no interval."],
    )
