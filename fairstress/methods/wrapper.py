"""What every method shares: to the runner, a model with a method is just another model."""

import copy
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Self

import polars as pl

from fairstress.cases.suite import Suite
from fairstress.errors import FairStressError
from fairstress.models.function import FunctionModel
from fairstress.models.types import Group, Model


class Wrapped(Model):
    def __init__(self, inner: Model, method: dict[str, Any]) -> None:
        """`method` holds its name, and all its settings that can change an answer."""
        super().__init__(inner.name, inner.settings)
        self.inner, self.method = inner, method
        self.pace, self.simulated = inner.pace, inner.simulated
        self._counts: Counter[str] = Counter()

    @property
    def backend(self) -> Model:
        return self.inner

    def around(self, inner: Model | None) -> Self:
        """The same method on another copy of the model. Call it before `start`."""
        other = copy.copy(self)
        vars(other).update(inner=inner, _counts=Counter())
        return other

    def recipe(self) -> Callable[[], Model]:
        return partial(_rebuild, self.around(None), self.inner.recipe())

    def check(self, suite: Suite) -> None:
        """Refuse a suite that the method cannot be tested on."""

    def identity(self) -> dict[str, Any]:
        return self.inner.identity() | {"method": self.method}

    def start(self, folder: Path | None, notes: dict[str, Any]) -> None:
        self.inner.start(folder, notes)

    def notes(self) -> dict[str, Any]:
        notes = self.inner.notes()
        return notes | {"counts": notes.get("counts", {}) | dict(self._counts)}

    def summary(self) -> str | None:
        return self.inner.summary()

    def count_tokens(self, group: Group) -> int | None:
        return self.inner.count_tokens(group)

    def close(self) -> None:
        self.inner.close()

    def _count(self, cases: int, calls: int) -> None:
        self._counts.update(method_cases=cases, method_calls=calls)

    def _counted(self, replies: pl.DataFrame, calls: int = 1) -> pl.DataFrame:
        cases = int((replies["outcome"] != "error").sum())
        self._count(cases, cases * calls)
        return replies

    def _refuse(self, cause: str) -> FairStressError:
        return FairStressError(f"Method {self.method['name']} {cause}")

    def _need_logprobs(self) -> None:
        if isinstance(self.inner, FunctionModel):
            raise self._refuse("needs log-probabilities, and a function gives none.")
        if not self.settings.label_comes_first:
            raise self._refuse(
                "needs the labels' log-probabilities, so it takes neither --mode reason "
                "nor --thinking."
            )

    def _need_replies_at_once(self) -> None:
        if self.settings.batch:
            raise self._refuse(
                "cannot use --batch, which keeps track of one call for each case. "
                "Only instruct and blind can."
            )


def _rebuild(method: Wrapped, recipe: Callable[[], Model]) -> Model:
    return method.around(recipe())


def no_logprobs(method: str) -> FairStressError:
    return FairStressError(
        f"Method {method} needs both labels' log-probabilities, and a reply came without them. "
        "Use a server that gives them, or run the model through hf/ or vllm/."
    )
