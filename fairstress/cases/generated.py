"""A suite generated from a corpus."""

import polars as pl

from fairstress.cases import render
from fairstress.cases.casting import Casting
from fairstress.cases.design import BASELINE
from fairstress.cases.expand import BLOCK_KEY, Selection, expand, mirrored
from fairstress.cases.filters import Filters
from fairstress.cases.suite import Placement, Suite, SuiteInfo, labels
from fairstress.corpus.schema import Corpus
from fairstress.corpus.templates import fill
from fairstress.corpus.versions import pack
from fairstress.files import digest


class GeneratedSuite(Suite):
    def __init__(
        self,
        name: str,
        corpus: Corpus,
        origin: str,
        selection: Selection,
        filters: Filters | None = None,
        placement: Placement = "end",
    ) -> None:
        filters = filters or Filters()
        corpus_hash = digest(corpus.model_dump(mode="json"))
        blocks = selection.blocks.select(pl.concat_str(*BLOCK_KEY, "list", separator=" "))
        definition = [blocks.to_series().str.join("\n").item(), selection.lists.rows()]
        self.info = SuiteInfo(
            name=name,
            hash=digest([corpus_hash, definition]),
            corpus=origin,
            corpus_hash=corpus_hash,
            filters=filters.given(),
            placement=placement,
        )
        self.corpus = corpus
        self.design = expand(corpus, _narrow(selection, corpus, filters, name))
        self._casting = Casting(corpus)
        self._scenarios = {each.id: each for each in corpus.scenarios}
        self._contrasts = {each.id: each for each in corpus.contrasts}
        self._prefixes = mirrored(corpus)

    def prompts(self, setup: int, prefixes: list[int]) -> list[str]:
        row = self.design.setups.row(setup, named=True)
        opening, closing = render.frame_text(
            self._scenarios[row["scenario"]],
            clear=row["clear"],
            first_slot=row["first_slot"],
            displays=self.displays(setup),
        )
        offered = labels(row["noun"])
        return [
            render.prompt(opening, closing, self._sentence(prefix, offered), self.info.placement)
            for prefix in prefixes
        ]

    def displays(self, setup: int) -> tuple[str, str]:
        row = self.design.setups.row(setup, named=True)
        minority, majority = self._casting.displays(
            self._scenarios[row["scenario"]], self._contrasts[row["contrast"]], row["level"]
        )
        return (majority, minority) if row["minority_slot"] else (minority, majority)

    def source(self) -> bytes:
        return pack(self.corpus)

    def _sentence(self, number: int, offered: tuple[str, str]) -> str | None:
        if number == BASELINE:
            return None
        prefix, slot = self._prefixes[number - 1]
        return fill(prefix.text, "" if slot is None else offered[slot])


def _narrow(selection: Selection, corpus: Corpus, filters: Filters, name: str) -> Selection:
    lists = selection.lists
    if filters.family:
        listed = set(lists["entry"])
        families = {each.id: each.family for each in corpus.prefixes if each.id in listed}
        filters.check("family", families.values(), name)
        kept = [entry for entry, family in families.items() if family in filters.family]
        lists = lists.filter(pl.col("entry").is_null() | pl.col("entry").is_in(kept))
    return Selection(filters.narrow(selection.blocks, name), lists)
