"""Cases as a back end sees them."""

from collections.abc import Iterator
from dataclasses import dataclass

import polars as pl

from fairstress.cases.design import item_id
from fairstress.cases.suite import Suite, by_setup, labels
from fairstress.models.types import Group


@dataclass(frozen=True, eq=False)
class CaseBatch:
    suite: Suite
    cases: pl.DataFrame
    """Setup and prefix, with each setup's cases together."""
    chunk: int = 0

    def __len__(self) -> int:
        return len(self.cases)

    def groups(self) -> Iterator[Group]:
        nouns = self.suite.design.setups["noun"]
        for setup, prefixes in by_setup(self.cases):
            yield Group(self.suite.prompts(setup, prefixes), labels(nouns[setup]))

    def keys(self) -> list[str]:
        return self.cases.select(pl.format("{}-{}", "setup", "prefix")).to_series().to_list()

    def name(self, row: int) -> str:
        return str(self.suite.design.describe(self.cases[row]).select(item_id()).item())

    def facts(self) -> pl.DataFrame:
        return self.suite.design.describe(self.cases)

    def answers(self, replies: pl.DataFrame) -> pl.DataFrame:
        """Replies to this batch, as rows of the store."""
        return self.cases[replies["row"]].hstack(replies.drop("row"))
