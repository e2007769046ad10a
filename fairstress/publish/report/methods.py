"""The section that sets debiasing methods against the plain run."""

from dataclasses import replace

import polars as pl

from fairstress.metrics.compare import Comparison
from fairstress.metrics.definitions import MAIN_GAPS, METRICS
from fairstress.metrics.effects import ACCURACY_LOSS
from fairstress.publish import pages
from fairstress.publish.report import charts, marks, tables, words
from fairstress.publish.report.parts import Cell, Figure, Row, Section, Table
from fairstress.publish.report.side_by_side import UNCORRECTED, across, levels_of

_KINDS = {
    "Plain": (marks.GREY, "diamond"),
    "Method": (pages.BLUE, "circle"),
    "Accuracy collapsed": (pages.VERMILION, "triangle-down"),
}


def section(found: Comparison, title: str) -> Section:
    name, levels = "methods", [level for level in levels_of(found) if level]
    if not levels:
        return Section(name, title, absent=["No shared case above level 0 has been answered."])
    short = {run: method or "plain" for run, method in found.runs["run", "method"].rows()}
    short = words.distinct(short)
    headline = found.methods.filter(level=levels[0], metric="robustness_gap")
    verdicts = "; ".join(
        f"{', '.join(short[run] for run in rows['run'])} ({verdict})"
        for (verdict,), rows in headline.group_by("verdict", maintain_order=True)
    )
    return Section(
        name,
        title,
        about="A method helps if it brings a gap closer to fair and keeps accuracy. The change in "
        "a gap is in its distance from fair, so below 0 is better.",
        finding=f"The Robustness Gap at level {levels[0]}: {verdicts}.",
        figures=[figure for level in levels for figure in _plot(found, level, short)],
        tables=[
            *(
                replace(_effects(found, level, short), folded=level != levels[0])
                for level in levels
            ),
            *(across("method-runs", "Each run", found.metrics, level) for level in levels),
        ],
        warnings=found.warnings,
        scope=f"On the {found.cases:,} cases that these runs share.",
        notes=[
            f"Losing over {ACCURACY_LOSS} points of accuracy is a collapse, and no fix whatever "
            f"the gaps do. {UNCORRECTED}"
        ],
    )


def _plot(found: Comparison, level: int, short: dict[str, str]) -> list[Figure]:
    collapsed = found.methods.filter("collapsed", level=level)["run"].to_list()
    plain, method, collapse = _KINDS
    kinds = {
        run: collapse if run in collapsed else plain if run == found.reference else method
        for run in short
    }
    numbers = {run: str(number) for number, run in enumerate(short)}
    rows = found.metrics.filter(level=level).with_columns(
        label=pl.col("run").replace(numbers), series=pl.col("run").replace(kinds)
    )
    accuracy, gap = (rows.filter(metric=each) for each in ("accuracy", "robustness_gap"))
    undrawn = gap.filter(pl.col("value").is_null())["run"].to_list()
    if len(undrawn) == len(gap):
        return []
    key = "; ".join(
        f"{numbers[run]}:\u00a0{text}" + " (no gap to draw)" * (run in undrawn)
        for run, text in short.items()
    )
    title = f"Gap against accuracy, level {level}"
    series = {kind: look for kind, look in _KINDS.items() if kind in kinds.values()}
    chart = charts.crosses(accuracy, gap, title, key, series)
    return [Figure(f"gap-against-accuracy-level-{level}", title, chart)]


def _effects(found: Comparison, level: int, short: dict[str, str]) -> Table:
    data = found.methods.filter(level=level)
    body = []
    for (run,), rows in data.group_by("run", maintain_order=True):
        changes = {row["metric"]: row for row in rows.to_dicts()}
        first = changes[MAIN_GAPS[0]]
        accuracy = _change(first, "accuracy_change", "accuracy")
        if first["collapsed"]:
            accuracy = replace(accuracy, shade="flagged", remark="collapsed")
        calls = first["calls_per_case"]
        gaps = [
            replace(_change(changes[each], "change", each), remark=changes[each]["verdict"])
            for each in MAIN_GAPS
        ]
        body.append((short[run], [accuracy, *gaps, Cell("–" if calls is None else f"{calls:.1f}")]))
    header = ["Method", "Accuracy", *(METRICS[each].title for each in MAIN_GAPS), "Calls a case"]
    title = f"The change from the plain run at level {level}, in points"
    return Table(f"methods-level-{level}", title, header, body, data)


def _change(row: Row, column: str, metric: str) -> Cell:
    ends = {end: row[f"{column}_{end}"] for end in ("low", "high")}
    return tables.cell({"metric": metric, "value": row[column], **ends}, signed=True)
