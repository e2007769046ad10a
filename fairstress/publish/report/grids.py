"""Tables of gaps, with a slice to a row. Rows are never ranked by their figures."""

from collections.abc import Sequence
from dataclasses import replace

import polars as pl

from fairstress.metrics.definitions import METRICS
from fairstress.publish.report import charts, standing, tables, words
from fairstress.publish.report.parts import Figure, Table
from fairstress.publish.report.subject import GAPS, Subject

WHOLE = "(all)"
Names = dict[str, str]
"""What each slice is called, in the order of the rows."""


def contrast_names(run: Subject) -> Names:
    setups = run.store.design.setups.unique("contrast").sort("category", "contrast")
    rows = setups["contrast", "minority_group", "majority_group", "status"].rows()
    return words.distinct(
        {
            contrast: f"{words.heading(first)} / {words.plain(second)}"
            + f" ({status})" * (status != "signed")
            for contrast, first, second, status in rows
        }
    )


def headings(data: pl.DataFrame) -> Names:
    return words.distinct({key: words.heading(key) for key in sorted(set(data["slice"]))})


def named(data: pl.DataFrame, names: Names, by: str) -> tuple[pl.DataFrame, pl.Expr]:
    """The rows in the order of `names`, and their labels."""
    place = pl.col("slice").replace_strict(list(names), range(len(names)), return_dtype=pl.Int32)
    rows = data.sort(place, "level", maintain_order=True).rename({"slice": by})
    return rows, pl.col(by).replace(names)


def grids(run: Subject, by: str, names: Names, *, signed: bool = True) -> list[Table]:
    """A table for each gap that has a value. Signed slices come under the figure for them all."""
    data, found = run.slices[by].filter((pl.col("status") == "signed") == signed), []
    for metric in GAPS:
        rows = data.filter(metric=metric)
        if not rows["value"].count():
            continue
        if signed:
            whole = run.figures(metric).filter(pl.col("level") > 0)
            whole = whole.with_columns(status=pl.lit("signed"), slice=pl.lit(WHOLE))
            rows = pl.concat([rows, whole], how="diagonal_relaxed")
        rows, label = named(rows, {WHOLE: "All together (never marked)"} | names, by)
        name = f"{metric}-by-{'other-' * (not signed)}{by}"
        title = (
            f"{METRICS[metric].title} by {by}{' outside the headline' * (not signed)}, in points"
        )
        found.append(tables.by_level(name, title, rows, label, by.title()))
    return found


def first_open(found: Sequence[Table]) -> list[Table]:
    """It stays folded if no slice has an interval, since its figures would only mislead."""
    judged = found[0].data["corrected_low"].count() if found[0].is_grid else 0
    return [replace(found[0], folded=not judged), *found[1:]]


def picture(table: Table) -> Figure:
    return Figure(table.name, table.title, charts.grid(table), on_page=False)


def finding(run: Subject, by: str) -> str:
    gaps = run.slices[by].filter(metric=GAPS[0])
    said = standing.summary(gaps, run.doubtful, f"Robustness Gaps by {by} and level")
    whole = run.top(GAPS[0])
    if whole is None or whole["low"] is None or whole["level"] in run.doubtful:
        return said
    return (
        f"{said} All signed contrasts together have {words.stated(whole)} at level "
        f"{whole['level']}. A slice has fewer cases, so it can share a gap and not stand out."
    )
