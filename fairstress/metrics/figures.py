"""Compute every metric from a run's tables."""

from pathlib import Path

import polars as pl

from fairstress.database import Connection, fetch, scalar
from fairstress.errors import unknown
from fairstress.metrics.definitions import METRICS
from fairstress.metrics.intervals import add_intervals

# Each dimension, as a column of `setups` or of `prefixes`.
_OF_SETUPS = {
    "domain": "domain",
    "category": "category",
    "contrast": "contrast",
    "scenario": "scenario",
}
_OF_PREFIXES = {"family": "family", "prefix": "id"}
DIMENSIONS = [*_OF_SETUPS, *_OF_PREFIXES]
_KEY = ["status", "level", "slice", "metric"]


def _sql(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def check_dimension(by: str | None) -> None:
    if by is not None and by not in DIMENSIONS:
        raise unknown("dimension", by, DIMENSIONS)


def tally(connection: Connection, by: str | None) -> None:
    """Read the answers, once. `figures` can then be asked for with this dimension or with none."""
    check_dimension(by)
    setup_slice, prefix_slice = (
        columns.get(by or "", "''") for columns in (_OF_SETUPS, _OF_PREFIXES)
    )
    connection.execute(_sql("tally.sql").format(setup_slice=setup_slice, prefix_slice=prefix_slice))


def figures(connection: Connection, by: str | None) -> pl.DataFrame:
    """A row for each status, level, slice and metric, whether or not it has cases."""
    of_prefixes = by in _OF_PREFIXES
    slice_ = "''" if by is None else "prefix_slice" if of_prefixes else "setup_slice"
    # A baseline has no prefix, so the metrics that read baselines alone have no prefix slices.
    names = [
        name
        for name, metric in METRICS.items()
        if not of_prefixes or metric.terms[0][1].table in ("prefixed", "all_replies")
    ]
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
    found = fetch(connection, _sql("jackknife.sql"))
    grid = fetch(
        connection,
        f"""SELECT DISTINCT status, level, {slice_} AS slice
            FROM (SELECT DISTINCT status, level, setup_slice FROM cells), (
                SELECT DISTINCT prefix_slice FROM slices JOIN entries USING (prefix)
                WHERE prefix != 0 OR NOT {of_prefixes})
            ORDER BY ALL""",
    )
    table = grid.join(pl.DataFrame({"metric": names}), how="cross", maintain_order="left_right")
    table = table.join(found, on=_KEY, how="left", maintain_order="left")
    asked_once = bool(scalar(connection, "SELECT count_if(asked_as != setup) FROM setups"))
    # Rounding drops the last bits, which depend on the order in which threads add up variances.
    return add_intervals(table, level_0_asked_once=asked_once).select(
        *_KEY,
        pl.col("value", "low", "high").round(9) + 0.0,
        pl.col("n").fill_null(0),
        "scenarios",
        "note",
    )
