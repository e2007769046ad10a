"""A comparison as text."""

import polars as pl
from rich.table import Table

from fairstress.cli.tables import new_console, new_table, warn
from fairstress.metrics.compare import Comparison
from fairstress.metrics.definitions import MAIN_GAPS, METRICS
from fairstress.metrics.figures import DIMENSIONS

_SHOWN = [*MAIN_GAPS, "accuracy", "flip_to_minority", "flip_to_majority", "refusal_rate"]


def comparison(result: Comparison, *, as_json: bool) -> None:
    if as_json:
        print(result.to_json())
    else:
        console = new_console()
        console.print(f"Corpus: {result.corpus}", soft_wrap=True)
        for run in result.runs.to_dicts():
            marks = " (SIMULATED)" * run["simulated"] + " (INCOMPLETE)" * (not run["complete"])
            console.print(f"Run:    {run['run']}, on {run['suite']}{marks}", soft_wrap=True)
        for name in result.differences["run"].unique(maintain_order=True):
            console.print(f"\n{name}, against {result.reference}", soft_wrap=True)
            console.print(_differences(result, name))
        if len(result.methods):
            console.print("\nWhat each method did. Below 0, the gap came closer to fair.")
            console.print(_methods(result.methods))
        console.print(
            "\nSigned contrasts. Brackets hold 95% intervals by scenario, and differences are "
            "paired.\nThey are not corrected for the number of figures shown."
        )
    warn(result.warnings)


def _differences(result: Comparison, name: str) -> Table:
    by = [each for each in DIMENSIONS if each in result.metrics.columns]
    key = ["level", *by, "metric"]
    sources = (
        (result.metrics, result.reference),
        (result.metrics, name),
        (result.differences, name),
    )
    columns = [
        frame.filter(run=run).select(*key, "value", "low", "high").rows_by_key(key, unique=True)
        for frame, run in sources
    ]
    headers = (each.capitalize() for each in key)
    table = new_table(*headers, "Reference", "This run", "Difference", left=len(key))
    shown = (place for place in columns[0] if place[-1] in _SHOWN)
    for place in sorted(shown, key=lambda place: (*place[:-1], _SHOWN.index(place[-1]))):
        metric = METRICS[place[-1]]
        cells = (
            metric.span(*column.get(place, (None, None, None)), signed=column is columns[-1])
            for column in columns
        )
        table.add_row(*map(str, place[:-1]), metric.title, *cells)
    return table


def _methods(methods: pl.DataFrame) -> Table:
    headers = ("Run", "Level", "Gap", "Verdict", "Distance from fair", "Accuracy", "Calls a case")
    table = new_table(*headers, left=4)
    for row in methods.to_dicts():
        metric, calls = METRICS[row["metric"]], row["calls_per_case"]
        changes = (
            metric.span(row[name], row[f"{name}_low"], row[f"{name}_high"], signed=True)
            for name in ("change", "accuracy_change")
        )
        what = (row["run"], str(row["level"]), metric.title, row["verdict"])
        table.add_row(*what, *changes, "-" if calls is None else f"{calls:.1f}")
    return table
