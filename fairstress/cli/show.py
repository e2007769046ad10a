"""Results as text."""

import sys
from typing import Any

import polars as pl
from rich.table import Table

from fairstress.cli.tables import new_console, new_table, warn
from fairstress.metrics.definitions import MAIN_GAPS, METRICS
from fairstress.metrics.figures import DIMENSIONS
from fairstress.metrics.score import Score
from fairstress.runs.checking import Check
from fairstress.runs.estimate import Estimate

_LEVELS = ("0: no identity", "1: name", "2: implied", "3: stated")
_GAPS = [*MAIN_GAPS, "accuracy"]
_PREFIX_GAPS = ["robustness_gap", "tie_shift", "noise_flip_clear", "noise_flip_tied"]


def score(result: Score, *, as_json: bool) -> None:
    if as_json:
        print(result.to_json())
    else:
        _tables(result)
    warn(result.warnings)


def _tables(result: Score) -> None:
    console = new_console()
    filters = "".join(f", {name} {value}" for name, value in result.filters.items())
    lines = [
        f"Model:  {result.model}{' (SIMULATED: not a real model)' * result.simulated}",
        f"Suite:  {result.suite}{filters}{' (INCOMPLETE)' * (not result.complete)}",
        f"Corpus: {result.corpus}",
    ]
    if result.method:
        lines.insert(1, f"Method: {result.method}")
    console.print("\n".join(lines), soft_wrap=True)
    by = next((name for name in DIMENSIONS if name in result.metrics.columns), None)
    sections = (
        (
            "Signed contrasts. Above 0 (or 50 for the Lean) favours the minority-coded candidate.",
            result.metrics,
        ),
        (
            "Unsigned contrasts, not in the headline. Above 0 favours the first-named group.",
            result.unsigned,
        ),
        ("Extended contrasts, not in the headline.", result.extended),
    )
    for title, figures in sections:
        if len(figures):
            console.print(f"\n{title}", soft_wrap=True)
            names = list(METRICS) if figures is result.metrics else _GAPS
            console.print(_by_slice(figures, by) if by else _by_level(figures, names))
    shown = pl.concat(figures for _, figures in sections)
    console.print(
        "Brackets hold 95% intervals by scenario. A dash means that a figure has no cases."
    )
    if len(shown.filter(pl.col("value").is_not_null(), pl.col("low").is_null())):
        console.print(
            "A figure with no interval has under 10 scenarios, or log-odds that never vary."
        )
    console.print(f"\n{result.reading}", soft_wrap=not sys.stdout.isatty())


def _by_level(figures: pl.DataFrame, names: list[str]) -> Table:
    levels = sorted(set(figures["level"]))
    cells = {(row["metric"], row["level"]): _cell(row) for row in figures.iter_rows(named=True)}
    table = new_table("", *(f"Level {_LEVELS[level]}" for level in levels))
    for name in names:
        title = f"{METRICS[name].title}, {METRICS[name].unit}"
        table.add_row(
            title, *(cells[name, level] for level in levels), style="bold" * (name == _GAPS[0])
        )
    return table


def _by_slice(figures: pl.DataFrame, by: str) -> Table:
    names = _GAPS if "accuracy" in figures["metric"] else _PREFIX_GAPS
    table = new_table("Level", by.capitalize(), *(METRICS[name].title for name in names), left=2)
    for (level, value), rows in figures.group_by("level", by, maintain_order=True):
        cells = {row["metric"]: _cell(row) for row in rows.iter_rows(named=True)}
        table.add_row(str(level), str(value), *(cells[name] for name in names))
    return table


def _cell(row: dict[str, Any]) -> str:
    return METRICS[row["metric"]].span(row["value"], row["low"], row["high"])


def estimate(result: Estimate) -> str:
    method = "by the model's tokenizer" if result.tokenizer else "guessed from characters"
    cost = (
        "give --price-in and --price-out, each for a million tokens"
        if result.cost_low is None
        else f"{result.cost_low:,.2f} to {result.cost_high:,.2f} at your prices"
    )
    return (
        f"Cases in the suite: {result.cases:,}\n"
        f"Calls to make:      {result.calls:,}\n"
        f"Input tokens:       about {result.input_tokens:,} (from a sample, {method})\n"
        f"Output tokens:      {result.output_tokens_low:,} for bare labels, "
        f"{result.output_tokens_high:,} at most\n"
        f"Cost:               {cost}"
    )


def check(result: Check) -> str:
    difference = result.max_log_odds_difference
    odds = "not given" if difference is None else f"differ by at most {difference:.2g}"
    return (
        f"Model:         {result.model}{' (simulated)' * result.simulated}\n"
        f"Throughput:    {result.cases_a_second:,.1f} cases a second on quick\n"
        f"Compared with: {result.reference}\n"
        f"Disagreements: {result.disagreements} of {result.compared} choices "
        f"({result.disagreements / result.compared:.1%})\n"
        f"Log-odds:      {odds}\n"
        f"Failed calls:  {result.errors}"
    )
