"""Score weighted samples of a run's cases in memory, with the metrics' own SQL."""

import polars as pl

from fairstress.cases.design import Design
from fairstress.database import scratch_database
from fairstress.metrics.figures import figures, tally
from fairstress.metrics.source import offer


def score_tables(design: Design, answers: pl.DataFrame, by: str | None = None) -> pl.DataFrame:
    """The figures that a run of `design` would have, given rows of a store."""
    with scratch_database() as connection:
        offer(connection, design, answers)
        tally(connection, by)
        return figures(connection, by)


def score_samples(design: Design, cases: pl.DataFrame, answers: pl.DataFrame) -> pl.DataFrame:
    """The figures of each sample. `cases` has `sample` (a name), `setup`, `prefix` and `weight`.

    The samples are laid side by side as the domains of one design, and so take one pass.
    """
    chosen = cases.select("sample", "setup").unique(maintain_order=True).with_row_index("number")
    setups = design.setups[chosen["setup"]].with_columns(domain=chosen["sample"])
    targets = design.menus.select("menu", "prefix", "target")
    menus = (
        cases.join(chosen.with_columns(setups["menu"]), on=["sample", "setup"])
        .join(targets, on=["menu", "prefix"])
        .select("prefix", "target", "weight", menu="number")
    )
    setups = setups.with_columns(
        setup=chosen["number"], menu=chosen["number"], block=pl.struct("domain", "block").rle_id()
    )
    found = score_tables(Design(setups, design.prefixes, menus), answers, "domain")
    return found.rename({"slice": "sample"})
