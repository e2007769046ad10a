"""Compute every metric from a run's tables."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import polars as pl

from fairstress.database import Connection, fetch, scalar
from fairstress.errors import unknown
from fairstress.metrics.definitions import METRICS
from fairstress.metrics.intervals import add_intervals, ranges

HALVES = "hash(scenario, contrast) % 2"
"""An internal dimension, which deals each scenario's contrasts into two independent halves."""
_OF_PREFIXES = {"family": "family", "prefix": "id"}
_OF_CONTRASTS = ("category", "contrast")
DIMENSIONS = ["domain", *_OF_CONTRASTS, "scenario", *_OF_PREFIXES]
KEY = ["status", "level", "slice", "metric"]


@dataclass(frozen=True, eq=False)
class Estimates:
    """Figures with all that it takes to give them other intervals, or to pair them."""

    figures: pl.DataFrame
    """`KEY`, `value`, `n`, and what `add_intervals` reads."""
    shifts: pl.DataFrame
    """`KEY`, `scenario`, and its `shift` and `own` from `jackknife.sql`."""

    def filter(self, *conditions: pl.Expr, **values: Any) -> "Estimates":
        return Estimates(*(each.filter(*conditions, **values) for each in vars(self).values()))


def _sql(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def check_dimension(by: str | None) -> None:
    if by is not None and by not in DIMENSIONS:
        raise unknown("dimension", by, DIMENSIONS)


def slices_apply(metric: str, by: str | None) -> bool:
    """A baseline has no prefix, so the metrics that read baselines alone have no prefix slices."""
    return by not in _OF_PREFIXES or METRICS[metric].terms[0][1].table in (
        "prefixed",
        "all_replies",
    )


def grain(by: str | None) -> str | None:
    """The dimension to tally by. Dimensions with the same grain can share one tally."""
    return by if by in _OF_PREFIXES else "contrast" if by in (*_OF_CONTRASTS, HALVES) else None


def tally(connection: Connection, by: str | None) -> None:
    """Read the answers, once, for figures by any dimension with this grain or with none."""
    check_dimension(by)
    connection.execute(
        _sql("tally.sql").format(
            by_contrast=by in _OF_CONTRASTS, prefix_slice=_OF_PREFIXES.get(by or "", "''")
        )
    )


def figures(connection: Connection, by: str | None) -> pl.DataFrame:
    """A row for each status, level, slice and metric, whether or not it has cases."""
    table = add_intervals(_jackknife(connection, by, METRICS))
    return table.select(*KEY, "value", "low", "high", "n", "scenarios", "note")


def estimates(
    connection: Connection, by: str | None = None, metrics: Iterable[str] = METRICS
) -> Estimates:
    table = _jackknife(connection, by, metrics)
    shifts = f"SELECT {', '.join(KEY)}, scenario, shift, own FROM shifts"
    return Estimates(table, fetch(connection, shifts))


def _jackknife(connection: Connection, by: str | None, metrics: Iterable[str]) -> pl.DataFrame:
    of_prefixes = by in _OF_PREFIXES
    slice_ = "''" if by is None else "prefix_slice" if of_prefixes else f"({by})::VARCHAR"
    names = [name for name in metrics if slices_apply(name, by)]
    terms = " UNION ALL ".join(
        f"""SELECT '{name}' AS metric, {number} AS term, {len(METRICS[name].terms)} AS term_count,
                {factor} AS factor, cell, slice_number, sum(n) AS n, sum(weight) AS weight,
                sum(fixed(weight * ({rate.value})::DOUBLE)) AS total
            FROM {rate.table} WHERE {rate.where} GROUP BY cell, slice_number"""
        for name in names
        for number, (factor, rate) in enumerate(METRICS[name].terms)
    )
    connection.execute(
        f"""CREATE OR REPLACE TABLE terms AS
            SELECT metric, term, term_count, factor, status, level, {slice_} AS slice, scenario,
                sum(n) AS n, sum(weight) AS weight, sum(total) AS total
            FROM ({terms}) JOIN cells USING (cell)
            JOIN (SELECT DISTINCT slice_number, prefix_slice FROM slices) USING (slice_number)
            GROUP BY ALL"""
    )
    connection.execute(_sql("jackknife.sql"))
    found = fetch(connection, "FROM jackknifed")
    grid = fetch(
        connection,
        f"""SELECT DISTINCT status, level, {slice_} AS slice
            FROM cells, (
                SELECT DISTINCT prefix_slice FROM slices JOIN entries USING (prefix)
                WHERE prefix != 0 OR NOT {of_prefixes})
            ORDER BY ALL""",
    )
    table = grid.join(pl.DataFrame({"metric": names}), how="cross", maintain_order="left_right")
    table = table.join(found, on=KEY, how="left", maintain_order="left")
    asked_once = bool(scalar(connection, "SELECT count_if(asked_as != setup) FROM setups"))
    symmetric = [name for name, metric in METRICS.items() if metric.fair is not None]
    by_design = (pl.col("level") == 0) & pl.col("metric").is_in([*symmetric, "swap_consistency"])
    return table.with_columns(
        pl.col("n", "scenarios").fill_null(0), *ranges(), exact=by_design & asked_once
    )
