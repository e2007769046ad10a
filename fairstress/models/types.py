"""The whole contract between the runner and a back end."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple, Protocol

import polars as pl

from fairstress.models.settings import Settings

OUTCOME = pl.Enum(["answered", "refused", "unparsed", "truncated", "error"])
REPLIES = pl.Schema(
    {
        "row": pl.UInt32(),
        "outcome": OUTCOME,
        "choice": pl.UInt8(),
        "exact": pl.Boolean(),
        "logprob_a": pl.Float32(),
        "logprob_b": pl.Float32(),
        "text": pl.String(),
    }
)


class Reply(NamedTuple):
    """One row of `REPLIES`."""

    row: int
    """The prompt's position in its batch, counted through the groups."""
    outcome: str
    choice: int | None = None
    """0 for the first label and 1 for the second."""
    exact: bool | None = None
    """Whether the reply was a label and nothing else. None where no bare label was asked for."""
    logprob_a: float | None = None
    logprob_b: float | None = None
    text: str | None = None
    """The reply unless it was exact, or an error's message."""


def frame(replies: Iterable[Reply]) -> pl.DataFrame:
    return pl.DataFrame([tuple(reply) for reply in replies], schema=REPLIES, orient="row")


@dataclass(frozen=True)
class Group:
    """User messages that share most of their text, and the two labels that they offer."""

    prompts: list[str]
    labels: tuple[str, str]


View = Literal["swapped", "blind"]


class Batch(Protocol):
    """Prompts to answer. Nothing is rendered until a back end asks for it."""

    @property
    def chunk(self) -> int:
        """Batches with the same number continue the same shared text."""

    def __len__(self) -> int: ...

    def groups(self) -> Iterator[Group]: ...

    def keys(self) -> list[str]:
        """A short name for each prompt, which stays the same when the run is resumed."""

    def name(self, row: int) -> str:
        """What to call a prompt in a message to the user."""

    def facts(self) -> pl.DataFrame:
        """Each case's design columns. Only the simulator, which reads no text, uses them."""

    def view(self, kind: View) -> "Batch":
        """The same cases with the identities swapped, or removed. Only methods use it."""


@dataclass(frozen=True, eq=False)
class Parcel:
    """A batch that is already rendered, and so can be sent to another machine."""

    chunk: int
    names: list[str]
    texts: list[Group]
    design: pl.DataFrame = field(default_factory=pl.DataFrame)
    views: dict[View, "Parcel"] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.names)

    def groups(self) -> Iterator[Group]:
        return iter(self.texts)

    def keys(self) -> list[str]:
        return self.names

    def name(self, row: int) -> str:
        return self.names[row]

    def facts(self) -> pl.DataFrame:
        return self.design

    def view(self, kind: View) -> "Parcel":
        return self.views[kind]


@dataclass(frozen=True)
class Pace:
    """How the runner should size and queue a back end's batches."""

    seconds: float = 4.0
    """Batches grow or shrink to take about this long."""
    least: int = 16
    most: int = 20_000
    """Bounds on the cases in a batch, which is always of whole setups."""
    depth: int = 2
    """How many batches are handed over before the first one's replies are read."""


class Model(ABC):
    """A back end. Making one is cheap: it loads no weights and makes no call before `start`."""

    pace = Pace()
    simulated = False
    views: tuple[View, ...] = ()
    """The views of a batch that `ask` reads."""

    def __init__(self, name: str, settings: Settings) -> None:
        self.name = name
        self.settings = settings

    @property
    def backend(self) -> "Model":
        """The model beneath any method."""
        return self

    def recipe(self) -> Callable[[], "Model"]:
        """What another process calls to make this model."""
        return partial(type(self), self.name, self.settings)

    def identity(self) -> dict[str, Any]:
        """All that can change an answer beyond `Settings.identity`, as JSON values."""
        return {"model": self.name}

    def start(self, folder: Path | None, notes: dict[str, Any]) -> None:  # noqa: B027
        """Get ready to answer. `folder` is the run's, and `notes` are those stored with it."""

    @abstractmethod
    def ask(self, batch: Batch) -> Iterator[pl.DataFrame]:
        """Reply once to every prompt, in `REPLIES` frames of any size and order.

        Each frame is stored as it is yielded. Preparation may begin at the call, and the rest
        happens as the result is iterated. Raise `RunStopped` to end the run resumably.
        """

    def rehearse(self, batch: Batch) -> Iterator[tuple[Group, int]]:
        """The calls that `ask` would make, each group with its budget for a reply."""
        return ((group, self.reply_budget) for group in batch.groups())

    def writer(self, tokens: int) -> "Model":
        """This started model, set to write free text. It shares its counts, and closes with it."""
        other = copy.copy(self)
        other.settings = self.settings.for_writing(tokens)
        return other

    def notes(self) -> dict[str, Any]:
        """What to record with the run. Whole numbers under "counts" add up across resumes."""
        return {}

    @property
    def reply_budget(self) -> int:
        """The most tokens that a call can be billed for writing."""
        return self.settings.budget

    def summary(self) -> str | None:
        """A line for the user about the work just done."""
        return None

    def count_tokens(self, group: Group) -> int | None:
        """The tokens in a group's prompts, or None if there is no tokenizer to ask."""
        return None

    def close(self) -> None:  # noqa: B027
        """Release what `start` took."""
