"""Core files: weighted samples of a suite's blocks, named by stable ids."""

from pathlib import Path
from typing import Annotated, ClassVar, Literal, NamedTuple

import polars as pl
from pydantic import Field

from fairstress.cases.expand import BLOCK_KEY, Selection, all_blocks
from fairstress.cases.filters import Filters
from fairstress.cases.generated import GeneratedSuite
from fairstress.cases.sampled import SampledSuite, picked
from fairstress.cases.sealed import Sealed
from fairstress.cases.suite import Placement, Suite
from fairstress.corpus.schema import Corpus, Record
from fairstress.corpus.versions import released, versions
from fairstress.errors import FairStressError, unknown
from fairstress.files import bundled, digest

SUFFIX = ".json"
Weight = Annotated[float, Field(ge=1, allow_inf_nan=False)]


class Source(Record):
    """What is sampled. It has a hash, and one of the other three."""

    hash: str
    version: int | None = None
    """Of the released suite `full`."""
    corpus: Corpus | None = None
    """A user's scenarios, held whole."""
    rows: str | None = None
    """Where to find a suite in the published row format."""

    @classmethod
    def of(cls, corpus: Corpus) -> "Source":
        version = next((each for each in versions() if released(each) == corpus), None)
        own = None if version else corpus
        return cls(version=version, hash=digest(corpus.model_dump(mode="json")), corpus=own)

    def load(self, holder: object) -> Corpus:
        if self.corpus is None and self.version not in versions():
            raise FairStressError(
                f"{holder} is for full@{self.version}, which this release lacks. "
                "Upgrade FairStress."
            )
        corpus = self.corpus or released(self.version)
        if (found := digest(corpus.model_dump(mode="json"))) != self.hash:
            raise FairStressError(
                f"{holder} is for a corpus with hash {self.hash[:12]}, and this installation's "
                f"has {found[:12]}. Reinstall FairStress, or build the Core again from new runs."
            )
        return corpus

    def open_rows(self, holder: object, filters: Filters) -> Suite:
        from fairstress.cases.published import PublishedSuite

        try:
            suite = PublishedSuite(str(self.rows), filters)
        except FairStressError as error:
            raise FairStressError(f"{holder} needs the rows that it came from. {error}") from None
        if suite.info.hash != self.hash:
            raise FairStressError(f"{holder} came from {self.rows}, which has changed since.")
        return suite


class Member(Record):
    """A model of the calibration panel."""

    model: str
    simulated: bool
    settings: dict[str, str] = Field(default_factory=dict)


class Block(NamedTuple):
    scenario: str
    pair: Literal["clear", "tied"]
    level: Annotated[int, Field(ge=0, le=3)]
    contrast: str
    weight: Weight
    """Of its baselines."""
    prefixes: dict[str, Weight]
    """The weight of its cases under each prefix. A directional one stands for both mirrors."""


def picks(blocks: list[Block]) -> pl.DataFrame:
    """A row for each block and `entry`, which is null for the baseline, with its `weight`."""
    rows = [
        (block.scenario, block.pair == "clear", block.level, block.contrast, entry, weight)
        for block in blocks
        for entry, weight in ((None, block.weight), *block.prefixes.items())
    ]
    kinds = (pl.String(), pl.Boolean(), pl.UInt8(), pl.String(), pl.String(), pl.Float64())
    schema = dict(zip([*BLOCK_KEY, "entry", "weight"], kinds, strict=True))
    return pl.DataFrame(rows, schema, orient="row")


class CoreFile(Sealed):
    kind: ClassVar[str] = "FairStress Core file"

    source: Source
    size: int
    """The most calls that a run can take."""
    seed: int
    calibration: str
    """The checksum of the calibration that it was drawn with."""
    panel: list[Member]
    blocks: list[Block] = Field(min_length=1)

    def suite(
        self, name: str, filters: Filters | None = None, placement: Placement = "end"
    ) -> Suite:
        if self.source.rows is not None:
            return self._of_rows(name, filters or Filters(), placement)
        corpus = self.source.load(name)
        chosen = picks(self.blocks)
        blocks = all_blocks(corpus).join(chosen, on=BLOCK_KEY, how="semi", maintain_order="left")
        entries = {prefix.id for prefix in corpus.prefixes}
        if len(blocks) != len(self.blocks) or set(chosen["entry"].drop_nulls()) - entries:
            raise FairStressError(
                f"{name} repeats a block, or names a block or a prefix that its corpus lacks."
            )
        blocks = blocks.with_row_index("list")
        lists = chosen.join(blocks, on=BLOCK_KEY).select("list", "entry", "weight")
        origin = (
            f"FairStress engine's own corpus, version {self.source.version}"
            if self.source.corpus is None
            else f"the user's scenarios held in {name}"
        )
        selection = Selection(blocks, lists.sort("list", "entry"))
        return GeneratedSuite(name, corpus, origin, selection, filters, placement)

    def _of_rows(self, name: str, filters: Filters, placement: Placement) -> Suite:
        if placement != "end":
            raise FairStressError(
                f"{name}: its prompts are already written, so --placement does not apply."
            )
        whole = self.source.open_rows(name, filters)
        if (cases := picked(whole.design, picks(self.blocks))).is_empty():
            raise FairStressError(f"No case of {name} matches all of these filters: {filters}.")
        own = {"name": name, "hash": digest([self.source.hash, self.blocks])}
        return SampledSuite(whole, cases, whole.info.model_copy(update=own))


def shipped(version: int | None = None) -> tuple[str, Path]:
    """The name and the file of a released Core; by default, the newest."""
    folder = bundled("core_subset")
    numbers = (path.stem.removeprefix("core-") for path in folder.glob(f"core-*{SUFFIX}"))
    known = sorted(int(number) for number in numbers if number.isdigit())
    if not known:
        raise FairStressError(f"{folder} holds no Core file. Reinstall FairStress.")
    version = known[-1] if version is None else version
    if version not in known:
        raise unknown("suite version", version, known)
    return f"core@{version}", folder / f"core-{version}{SUFFIX}"
