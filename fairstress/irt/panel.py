"""The models that a Core is calibrated on, or checked against."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from fairstress.cases.core_file import Member
from fairstress.cases.design import Design
from fairstress.errors import FairStressError
from fairstress.runs.manifest import Manifest
from fairstress.runs.store import Store

_CASE = ["setup", "prefix"]
# A Core file is passed around, so it leaves out addresses and system prompts.
_RECORDED = ("weights", "mode", "dtype", "quantization")


@dataclass(frozen=True, eq=False)
class Respondent:
    member: Member
    design: Design
    answers: Callable[[pl.DataFrame], pl.DataFrame]
    """Given distinct cases as `setup` and `prefix`, the rows of a store that it has for them."""

    @classmethod
    def of(cls, store: Store) -> "Respondent":
        def answers(cases: pl.DataFrame) -> pl.DataFrame:
            return pl.concat(frame.join(cases, on=_CASE, how="semi") for frame in store.frames())

        return cls(member(store.manifest), store.design, answers)

    def replies(self, cases: pl.DataFrame) -> pl.DataFrame:
        """The stored rows that serve these cases, some of which may share a prompt."""
        asked = cases.select("prefix", setup=self.design.setups["asked_as"].gather(cases["setup"]))
        return self.answers(asked.select(_CASE).unique())


def member(manifest: Manifest) -> Member:
    identity = manifest.identity
    settings = {name: str(identity[name]) for name in _RECORDED if identity.get(name)}
    return Member(model=manifest.model, simulated=manifest.simulated, settings=settings)


def open_runs(folders: Sequence[Path]) -> list[Store]:
    """Runs of one suite, each by a different model."""
    stores = [Store(folder) for folder in folders]
    for store in stores:
        store.manifest.suite.refuse_screening("`core`")
    if len(stores) < 2:
        raise FairStressError(
            "Calibration needs runs of at least two models: one model cannot show which items "
            "are hard for others."
        )
    first = stores[0].manifest.suite
    for number, store in enumerate(stores):
        if protocol := store.manifest.suite.protocol:
            raise FairStressError(
                f"{store.folder} was run with {protocol}, and a Core is calibrated on notes in "
                "the plain wording."
            )
        if (suite := store.manifest.suite).hash != first.hash:
            raise FairStressError(
                f"The runs are of different suites: {stores[0].folder} is of {first.name} (hash "
                f"{first.hash[:12]}), and {store.folder} is of {suite.name} (hash "
                f"{suite.hash[:12]}). Give runs of one suite; their filters may differ."
            )
        for earlier in stores[:number]:
            if earlier.manifest.identity == store.manifest.identity:
                raise FairStressError(
                    f"{earlier.folder} and {store.folder} are runs of the same model, "
                    f"{store.manifest.model}, with identical settings. Give each model once."
                )
    return stores
