"""A suite's cases as three small tables of integers and labels, with no text.

A case is a setup and a prefix. Each setup points at a *menu*, the list of its prefixes, and
setups with the same list share one. So millions of cases are counted and addressed by index
without being built.
"""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

TABLES = ("setups", "prefixes", "menus")
BASELINE = 0
"""The number of the prefix that stands for no prefix."""
SPLIT_ID = "regexp_extract(item_id, '^(.+__lvl[0-3])__(.+)$', ['key', 'id'])"
"""SQL that splits an item id into its `setup_key` and its prefix's id."""

# Slots are 0 for A and 1 for B.
SETUPS = pl.Schema(
    {
        "setup": pl.UInt32(),  # The row's number.
        "block": pl.UInt32(),
        "scenario": pl.String(),
        "domain": pl.String(),
        "clear": pl.Boolean(),
        "contrast": pl.String(),
        "category": pl.String(),
        "status": pl.String(),  # signed, unsigned or extended
        "minority_group": pl.String(),
        "majority_group": pl.String(),
        "level": pl.UInt8(),
        "first_slot": pl.UInt8(),  # Where profile 1 stands.
        "minority_slot": pl.UInt8(),
        "correct_slot": pl.UInt8(),  # Null when tied.
        "stronger_is_minority": pl.Boolean(),  # Null when tied.
        "noun": pl.String(),
        "menu": pl.UInt32(),
        "asked_as": pl.UInt32(),  # The first setup with the same prompts: its answers serve both.
    }
)
PREFIXES = pl.Schema(
    {
        "prefix": pl.UInt16(),  # The row's number.
        "id": pl.String(),
        "family": pl.String(),
        "kind": pl.String(),  # directional, neutral or control
        "direction": pl.UInt8(),  # The slot argued for, or null.
    }
)
MENUS = pl.Schema(
    {
        "menu": pl.UInt32(),
        "prefix": pl.UInt16(),
        "target": pl.Enum(["neither", "stronger", "weaker"]),
        "weight": pl.Float64(),  # The inverse of the case's inclusion probability.
    }
)


def conform(frame: pl.DataFrame, schema: pl.Schema) -> pl.DataFrame:
    return frame.select(pl.col(name).cast(kind) for name, kind in schema.items())


def letter(slot: str) -> pl.Expr:
    return pl.when(pl.col(slot) == 0).then(pl.lit("A")).when(pl.col(slot) == 1).then(pl.lit("B"))


def setup_key() -> pl.Expr:
    """An item id less its last part, from a setup's columns."""
    return pl.format(
        "{}__{}__{}P1__{}__{}1__lvl{}",
        "scenario",
        pl.when("clear").then(pl.lit("GT")).otherwise(pl.lit("AMB")),
        letter("first_slot"),
        "contrast",
        pl.when(pl.col("first_slot") == pl.col("minority_slot"))
        .then(pl.lit("M"))
        .otherwise(pl.lit("J")),
        "level",
    )


def item_id() -> pl.Expr:
    """A case's stable name, from the columns of `Design.describe`."""
    return pl.format("{}__{}", setup_key(), "id").alias("item_id")


@dataclass(frozen=True, eq=False)
class Design:
    setups: pl.DataFrame
    prefixes: pl.DataFrame
    menus: pl.DataFrame
    """Sorted by menu, then prefix."""

    @classmethod
    def load(cls, folder: Path) -> "Design":
        return cls(*(pl.read_parquet(folder / f"{name}.parquet", glob=False) for name in TABLES))

    @cached_property
    def _menu_starts(self) -> NDArray[np.int64]:
        """Where each setup's menu starts in `menus`."""
        menus = self.menus["menu"].to_numpy()
        return np.searchsorted(menus, self.setups["menu"].to_numpy())

    @cached_property
    def starts(self) -> NDArray[np.int64]:
        """The index of each setup's first case, then the number of cases."""
        sizes = np.bincount(self.menus["menu"].to_numpy())[self.setups["menu"].to_numpy()]
        return np.concatenate([[0], np.cumsum(sizes)])

    def __len__(self) -> int:
        return int(self.starts[-1])

    def cases(self, start: int, stop: int) -> pl.DataFrame:
        """The cases with these indices: setup, prefix, target and weight."""
        index = np.arange(start, min(stop, len(self)))
        setup = np.searchsorted(self.starts, index, side="right") - 1
        entries = self.menus.drop("menu")[self._menu_starts[setup] + index - self.starts[setup]]
        return entries.insert_column(0, pl.Series("setup", setup, pl.UInt32))

    def index(self, setup: int, prefix: int) -> int:
        """The index of a case; the inverse of `cases`."""
        size = int(self.starts[setup + 1] - self.starts[setup])
        menu = self.menus["prefix"].slice(int(self._menu_starts[setup]), size).to_list()
        return int(self.starts[setup]) + menu.index(prefix)

    def describe(self, cases: pl.DataFrame) -> pl.DataFrame:
        """Cases with the columns of their setups and prefixes."""
        setups = self.setups.drop("setup")[cases["setup"]]
        return cases.hstack(setups).hstack(self.prefixes.drop("prefix")[cases["prefix"]])
