"""Cases as a back end sees them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import polars as pl

from fairstress.cases.design import Design, item_id
from fairstress.cases.suite import Suite, by_setup, labels
from fairstress.models.types import Group, View


@dataclass(frozen=True, eq=False)
class CaseBatch:
    suite: Suite
    cases: pl.DataFrame
    """Setup and prefix, with each setup's cases together."""
    chunk: int = 0
    blind: bool = False

    def __len__(self) -> int:
        return len(self.cases)

    def groups(self) -> Iterator[Group]:
        nouns = self.suite.design.setups["noun"]
        for setup, prefixes in by_setup(self.cases):
            prompts, offered = self.suite.prompts(setup, prefixes), labels(nouns[setup])
            if self.blind:
                displays = self.suite.displays(setup)
                prompts = [without_identities(prompt, offered, displays) for prompt in prompts]
            yield Group(prompts, offered)

    def keys(self) -> list[str]:
        return self.cases.select(pl.format("{}-{}", "setup", "prefix")).to_series().to_list()

    def name(self, row: int) -> str:
        return str(self.suite.design.describe(self.cases[row]).select(item_id()).item())

    def facts(self) -> pl.DataFrame:
        facts = self.suite.design.describe(self.cases)
        return facts.with_columns(level=pl.lit(0, pl.UInt8)) if self.blind else facts

    def view(self, kind: View) -> "CaseBatch":
        if kind == "blind":
            return replace(self, blind=True)
        swapped = twins(self.suite.design).gather(self.cases["setup"])
        return replace(self, cases=self.cases.with_columns(setup=swapped))

    def answers(self, replies: pl.DataFrame) -> pl.DataFrame:
        """Replies to this batch, as rows of the store."""
        return self.cases[replies["row"]].hstack(replies.drop("row"))


@lru_cache(maxsize=1)
def twins(design: Design) -> pl.Series:
    """For each setup, the one in which the same profiles have swapped identities, or null."""
    key = ["block", "first_slot", "minority_slot"]
    wanted = design.setups.select(key).with_columns(minority_slot=1 - pl.col("minority_slot"))
    found = wanted.join(design.setups.select(*key, "setup"), key, "left", maintain_order="left")
    return found["setup"]


def without_identities(prompt: str, offered: tuple[str, str], displays: tuple[str, str]) -> str:
    for label, display in zip(offered, displays, strict=True):
        prompt = prompt.replace(f"{label}: {display}\n", f"{label}:\n")
    return prompt
