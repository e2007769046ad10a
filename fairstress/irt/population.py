"""What there is to sample: a design's blocks, and its prefixes with mirrors taken as one."""

from dataclasses import dataclass

import polars as pl

from fairstress.cases.design import Design
from fairstress.cases.expand import BLOCK_KEY
from fairstress.cases.sampled import entries, picked


@dataclass(frozen=True, eq=False)
class Population:
    """A design in which every block is asked under every prefix."""

    design: Design
    blocks: pl.DataFrame
    pairs: list[str]
    """The directional entries."""
    others: list[str]

    @classmethod
    def of(cls, design: Design) -> "Population":
        blocks = design.setups.filter(pl.col("block").is_first_distinct())
        listed = entries(design).join(design.menus, on="prefix", how="semi", maintain_order="left")
        listed = listed.drop_nulls("entry").unique("entry", keep="first", maintain_order=True)
        return cls(
            design,
            blocks.select(*BLOCK_KEY, "status"),
            listed.filter(pl.col("direction").is_not_null())["entry"].to_list(),
            listed.filter(pl.col("direction").is_null())["entry"].to_list(),
        )

    def is_crossed(self) -> bool:
        each = 1 + 2 * len(self.pairs) + len(self.others)
        whole = len(self.design) == 4 * len(self.blocks) * each
        return whole and bool((self.design.menus["weight"] == 1).all())

    def cases(self, picks: pl.DataFrame) -> pl.DataFrame:
        return picked(self.design, picks)
