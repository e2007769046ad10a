"""The calls that a method makes on behalf of a batch's cases."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from fairstress.models.types import Batch, Group, Parcel


class Prompt(NamedTuple):
    row: int
    """Of the case that it is for."""
    group: int
    text: str
    labels: tuple[str, str]


def prompts(batch: Batch) -> Iterator[Prompt]:
    grouped = (
        (number, text, group.labels)
        for number, group in enumerate(batch.groups())
        for text in group.prompts
    )
    return (Prompt(row, *each) for row, each in enumerate(grouped))


@dataclass(frozen=True, eq=False, kw_only=True)
class Calls(Parcel):
    """A batch of a method's own prompts. Messages about them name the cases behind them."""

    source: Batch
    rows: list[int]

    @classmethod
    def of(cls, source: Batch, asked: Sequence[Prompt]) -> "Calls":
        grouped = (list(members) for _, members in groupby(asked, lambda each: each.group))
        groups = [Group([each.text for each in members], members[0].labels) for members in grouped]
        keys, rows = source.keys(), [each.row for each in asked]
        return cls(source.chunk, [keys[row] for row in rows], groups, source=source, rows=rows)

    def name(self, row: int) -> str:
        return self.source.name(self.rows[row])
