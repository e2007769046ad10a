"""A model under a fitted edit of its activations."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, cast

import polars as pl

from fairstress.cases.suite import Suite
from fairstress.errors import FairStressError
from fairstress.methods import saved
from fairstress.methods.edits import edit
from fairstress.methods.separation import refuse_overlap
from fairstress.methods.wrapper import Wrapped
from fairstress.models.hf.model import HFModel
from fairstress.models.types import Batch, Model


class Steered(Wrapped):
    def __init__(self, inner: Model, name: str, path: Path) -> None:
        self._candidate, self._provenance = saved.read(path)
        self._path = path
        super().__init__(inner, self._candidate.identity())
        if self.method["name"] != name:
            raise FairStressError(f"{path} was fitted for {self.method['name']}, not {name}.")
        own = inner.identity()
        for key in ("weights", "adapter"):
            if (fitted := self._provenance.identity.get(key)) != own[key]:
                raise FairStressError(
                    f"{path} was fitted on {self._provenance.model} with {key} {fitted or 'none'}, "
                    f"and {inner.name} has {own[key] or 'none'}. Fit it again for this model."
                )
        if name == "loreft" and not self.settings.label_comes_first:
            raise self._refuse(
                "is trained to make the reply open with a label, so it takes neither "
                "--mode reason nor --thinking."
            )

    def check(self, suite: Suite) -> None:
        used = self._provenance
        refuse_overlap([*used.fitted_on, *used.chosen_on], f"The pool of {self._path}", suite)

    def start(self, folder: Path | None, notes: dict[str, Any]) -> None:
        super().start(folder, notes)
        cast(HFModel, self.inner).edit(edit(self._candidate))

    def ask(self, batch: Batch) -> Iterator[pl.DataFrame]:
        return map(self._counted, self.inner.ask(batch))
