"""Find a Core's picks among a design's cases, and make a suite of them."""

import polars as pl

from fairstress.cases.design import BASELINE, MENUS, SETUPS, Design, conform
from fairstress.cases.expand import BLOCK_KEY
from fairstress.cases.suite import Suite, SuiteInfo


def entries(design: Design) -> pl.DataFrame:
    """The prefixes, each with the `entry` that both mirrors share. It is null for the baseline."""
    name = pl.col("id")
    entry = pl.when(pl.col("direction").is_null()).then(name).otherwise(name.str.head(-1))
    return design.prefixes.with_columns(entry=pl.when(pl.col("prefix") != BASELINE).then(entry))


def picked(design: Design, picks: pl.DataFrame) -> pl.DataFrame:
    """The `setup`, `prefix` and `weight` of the cases that rows of `core_file.picks` name.

    A row stands for a block's four setups, unless the rows have a `setup` of their own.
    """
    if "setup" not in picks.columns:
        picks = picks.join(design.setups.select("setup", *BLOCK_KEY), on=BLOCK_KEY)
    found = picks.join(entries(design), on="entry", nulls_equal=True)
    return found.select("setup", "prefix", "weight").sort("setup", "prefix")


class SampledSuite(Suite):
    """Some cases of a suite whose prompts are already written."""

    def __init__(self, whole: Suite, cases: pl.DataFrame, info: SuiteInfo) -> None:
        self.info, self._whole = info, whole
        self._origins = cases["setup"].unique().sort()
        setups = whole.design.setups[self._origins].with_row_index("number")
        menus = (
            cases.join(setups.select("setup", "menu", "number"), on="setup")
            .join(whole.design.menus.drop("weight"), on=["menu", "prefix"])
            .with_columns(menu="number")
            .sort("menu", "prefix")
        )
        setups = setups.with_columns(
            setup="number",
            menu="number",
            block=pl.col("block").rle_id(),
            asked_as=pl.col("number").min().over("asked_as"),
        )
        self.design = Design(conform(setups, SETUPS), whole.design.prefixes, conform(menus, MENUS))

    def prompts(self, setup: int, prefixes: list[int]) -> list[str]:
        return self._whole.prompts(self._origins[setup], prefixes)

    def displays(self, setup: int) -> tuple[str, str]:
        return self._whole.displays(self._origins[setup])
