"""The contract between the runner and a back end: requests go in, and replies come out."""

import copy
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple, Protocol

import polars as pl

from fairstress.models.backends import backend
from fairstress.models.settings import Settings
from fairstress.prompts import Message, Request, text_for
from fairstress.replies.parse import Parsed, parse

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


Group = list[Request]
"""Requests that share their labels and most of their text, such as those of one setup."""


View = Literal["swapped", "blind"]


class Batch(Protocol):
    """Prompts to answer. Nothing is rendered until a back end asks for it."""

    @property
    def chunk(self) -> int:
        """Batches with the same number share prompt openings, and so can share a KV cache."""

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
class RenderedBatch:
    """A batch that is already rendered, and so can be sent to another machine."""

    chunk: int
    names: list[str]
    texts: list[Group]
    design: pl.DataFrame = field(default_factory=pl.DataFrame)
    views: dict[View, "RenderedBatch"] = field(default_factory=dict)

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

    def view(self, kind: View) -> "RenderedBatch":
        return self.views[kind]


@dataclass(frozen=True)
class Pace:
    """How the runner should size and queue a back end's batches."""

    seconds: float = 4.0
    """Batches grow or shrink to take about this long."""
    least: int = 16
    most: int = 20_000
    """The fewest and most cases in a batch. A setup is never split across batches."""
    depth: int = 2
    """How many batches are handed over before the first one's replies are read."""


class Model(ABC):
    """A back end. Making one is cheap: it loads no weights and makes no call before `start`."""

    pace = Pace()
    views: tuple[View, ...] = ()
    """The views of a batch that `ask` reads."""

    def __init__(self, name: str, settings: Settings) -> None:
        self.name = name
        self.settings = settings
        self.can = backend(name)
        """What its back end can do."""

    @property
    def simulated(self) -> bool:
        return self.can.simulated

    def references(self) -> list[tuple[str, Callable[[], "Model"]]]:
        """What `check` may compare this model with, best first: a description and a recipe."""
        return [("a repeat of the same calls", self.recipe())]

    def recipe(self) -> Callable[[], "Model"]:
        """A picklable function that builds this model in another process."""
        return partial(type(self), self.name, self.settings)

    def identity(self) -> dict[str, Any]:
        """All that can change an answer beyond `Settings.identity`, as JSON values."""
        return {"backend": self.name.partition("/")[0], "model": self.name}

    def start(self, folder: Path | None, notes: dict[str, Any]) -> None:  # noqa: B027
        """Get ready to answer. `folder` is the run's, and `notes` are those stored with it."""

    @abstractmethod
    def ask(self, batch: Batch) -> Iterator[pl.DataFrame]:
        """Reply once to every prompt, in `REPLIES` frames of any size and order.

        Each frame is stored as it is yielded. Preparation may begin at the call, and the rest
        happens as the result is iterated. Raise `RunStopped` to end the run resumably.
        """

    def rehearse(self, batch: Batch) -> Iterator[tuple[Group, int]]:
        """A dry run of `ask`: each group it would send, with the token limit for a reply."""
        return ((group, self.reply_budget) for group in batch.groups())

    def writer(self, tokens: int) -> "Model":
        """A copy of this started model for free text. It shares the counts and needs no close."""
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
        """Release the resources that `start` acquired."""


LogProbs = tuple[float | None, float | None]


def read_reply(text: str, labels: tuple[str, str], settings: Settings, *, cut_off: bool) -> Parsed:
    reasoned, version = settings.mode == "reason", settings.versions.parser
    return parse(text, labels, settings.parser, cut_off=cut_off, reasoned=reasoned, version=version)


def from_text(
    row: int,
    text: str,
    labels: tuple[str, str],
    settings: Settings,
    *,
    cut_off: bool = False,
    logprobs: LogProbs = (None, None),
) -> Reply:
    """The reply for generated text. `cut_off` says that the budget ended it."""
    outcome, choice = read_reply(text, labels, settings, cut_off=cut_off)
    exact = None if settings.mode == "reason" else text.strip() in labels
    first, second = (_finite(value) for value in logprobs)
    return Reply(row, outcome, choice, exact, first, second, None if exact else _storable(text))


def from_logprobs(row: int, logprobs: LogProbs) -> Reply:
    """The reply in mode `forced`: the likelier label. An exact tie is no choice."""
    first, second = (_finite(value) for value in logprobs)
    if first is None or second is None:
        return failure(row, "The labels have no finite log-probabilities.")
    if first == second:
        return Reply(row, "unparsed", None, None, first, second)
    return Reply(row, "answered", int(second > first), None, first, second)


def failure(row: int, message: str) -> Reply:
    """A call that gave no reply. It is asked again when the run is resumed."""
    return Reply(row, "error", text=_storable(message))


def _finite(value: float | None) -> float | None:
    # Some servers send -9999 in place of a log-probability that they do not have.
    return value if value is not None and math.isfinite(value) and value > -9999 else None


def _storable(text: str) -> str:
    """Lone surrogates can arrive in JSON, and cannot be written as UTF-8."""
    return text.encode(errors="replace").decode()


def messages(request: Request, settings: Settings) -> list[dict[str, str]]:
    """The chat to send: the request, with the run's system prompt and its mode's instruction."""
    # Every turn of the user gets the instruction, so that earlier ones stay as they were sent.
    reasons = ""
    if settings.mode == "reason":
        reasons = text_for(request.labels, settings.versions.prompt).reasons
    system = [Message("system", settings.system)] if settings.system else []
    return [
        {"role": role, "content": content + reasons if role == "user" else content}
        for role, content in (*system, *request.messages)
    ]
