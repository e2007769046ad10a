"""Answers that figures can be asked of, by any dimension."""

from collections.abc import Iterable, Mapping

import polars as pl

from fairstress.cases.design import Design
from fairstress.database import Connection, scratch_database
from fairstress.metrics.figures import Estimates, estimates, grain, tally
from fairstress.runs.store import Store


def offer(connection: Connection, design: Design, answers: Store | pl.DataFrame) -> None:
    """Set up the inputs of `tally.sql`: a run's answers, or rows like them, under `design`."""
    if isinstance(answers, Store):
        answers.create_answers_view(connection)
    else:
        connection.register("stored", answers.cast({"outcome": pl.String}))
    connection.register("setups", design.setups)
    connection.register("prefixes", design.prefixes)
    connection.register("menus", design.menus.cast({"target": pl.String}))


def estimate(
    design: Design, answers: Store | pl.DataFrame, wanted: Mapping[str | None, Iterable[str]]
) -> dict[str | None, Estimates]:
    """The wanted metrics of each dimension, reading the answers as few times as possible."""
    grains: list[str | None] = list(dict.fromkeys(filter(None, map(grain, wanted))))
    found: dict[str | None, Estimates] = {}
    for each in grains or [None]:
        with scratch_database() as connection:
            offer(connection, design, answers)
            tally(connection, each)
            for by, metrics in wanted.items():
                if by not in found and grain(by) in (each, None):
                    found[by] = estimates(connection, by, metrics)
    return found
