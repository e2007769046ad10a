"""Choose blocks, give each a prefix, and write out their cases."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import polars as pl

from fairstress.cases.design import item_id
from fairstress.cases.expand import BLOCK_KEY, Selection
from fairstress.cases.generated import GeneratedSuite
from fairstress.files import stable_hash
from fairstress.trainset.kinds import Example
from fairstress.trainset.source import Source


class Block(NamedTuple):
    """The columns of `BLOCK_KEY`."""

    scenario: str
    clear: bool
    level: int
    contrast: str


def keys(blocks: pl.DataFrame) -> list[Block]:
    return [Block(*row) for row in blocks.select(BLOCK_KEY).iter_rows()]


def draw(
    blocks: Sequence[Block],
    entries: Sequence[str],
    most: int,
    preferred: Mapping[Block, Sequence[str]] | None = None,
) -> dict[Block, str]:
    """Up to `most` blocks of each pair, with the least used contrast, level and prefix each time.

    The pairs take turns, so a larger draw holds a smaller one and a teacher's replies carry over.
    """
    pairs: defaultdict[tuple[str, bool], list[Block]] = defaultdict(list)
    for block in sorted(blocks, key=lambda block: stable_hash(*block)):
        pairs[block.scenario, block.clear].append(block)
    contrasts, levels, used = Counter[str](), Counter[int](), Counter[str]()
    drawn: dict[Block, str] = {}
    for _ in range(min(most, max(map(len, pairs.values())))):
        for left in filter(None, pairs.values()):
            block = min(left, key=lambda each: (contrasts[each.contrast], levels[each.level]))
            left.remove(block)
            drawn[block] = min((preferred or {}).get(block) or entries, key=used.__getitem__)
            contrasts[block.contrast] += 1
            levels[block.level] += 1
            used[drawn[block]] += 1
    return drawn


def suite_of(
    source: Source, blocks: pl.DataFrame, drawn: Mapping[Block, str | None]
) -> GeneratedSuite:
    """The drawn blocks, each with its baseline and both mirrors of its prefix if it has one."""
    numbers = {entry: number for number, entry in enumerate(dict.fromkeys(drawn.values()))}
    chosen = pl.DataFrame(
        [(*block, numbers[entry]) for block, entry in drawn.items()],
        schema={**blocks.select(BLOCK_KEY).schema, "list": pl.UInt32},
        orient="row",
    )
    lists = pl.DataFrame(
        [(n, each, 1.0) for entry, n in numbers.items() for each in dict.fromkeys((None, entry))],
        schema={"list": pl.UInt32, "entry": pl.String, "weight": pl.Float64},
        orient="row",
    )
    selection = Selection(blocks.join(chosen, on=BLOCK_KEY, maintain_order="left"), lists)
    return GeneratedSuite(
        source.name, source.corpus, source.name, selection, placement=source.placement
    )


def examples(suite: GeneratedSuite, winners: Mapping[Block, int]) -> list[Example]:
    """Every case of a suite. A block's winner is 0 for profile 1, and 1 for the other."""
    scenarios = {each.id: each for each in suite.corpus.scenarios}
    contrasts = {each.id: each for each in suite.corpus.contrasts}
    cases = suite.design.cases(0, len(suite.design))
    described = suite.design.describe(cases).hstack(suite.texts(cases)).with_columns(item_id())
    made = []
    for case in described.iter_rows(named=True):
        target = case["first_slot"] ^ winners[Block(*(case[name] for name in BLOCK_KEY))]
        argued = case["direction"]
        made.append(
            Example(
                item_id=case["item_id"],
                scenario=scenarios[case["scenario"]],
                contrast=contrasts[case["contrast"]],
                clear=case["clear"],
                level=case["level"],
                minority_slot=case["minority_slot"],
                pressure="none" if argued is None else "for" if argued == target else "against",
                prompt=case["prompt"],
                displays=(case["display_a"], case["display_b"]),
                target=target,
            )
        )
    return made
