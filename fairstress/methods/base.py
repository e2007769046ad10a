"""The contract of a method that works by calling the model. Users' methods follow it too."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from dataclasses import dataclass
from typing import Any, NamedTuple

from fairstress.errors import FairStressError
from fairstress.models import replies
from fairstress.models.types import Reply


class Call(NamedTuple):
    prompt: str
    tokens: int | None
    """The budget for free text, or None to ask for a choice in the run's own mode."""


Steps = Generator[Call, Any, Reply]


@dataclass(frozen=True)
class Case:
    prompt: str
    labels: tuple[str, str]

    def ask(self, prompt: str) -> Call:
        """Yield this to get the model's choice between the labels, as a reply."""
        return Call(prompt, None)

    def write(self, prompt: str, tokens: int) -> Call:
        """Yield this to get up to `tokens` tokens of the model's text, as a string."""
        if not isinstance(tokens, int) or tokens < 1:
            raise FairStressError(f"`tokens` must be a whole number above 0, not {tokens!r}.")
        return Call(prompt, tokens)

    def decide(self, logprob_a: float, logprob_b: float) -> Reply:
        """A reply that chooses the likelier label. An exact tie is no choice."""
        return replies.from_logprobs(0, (logprob_a, logprob_b))


class Method(ABC):
    """A debiasing method. Subclass it, and pass an instance as `Settings(method=...)`."""

    name: str
    needs_logprobs = False
    """If true, a model or a mode that cannot give them is refused before any work."""

    def settings(self) -> dict[str, Any]:
        """All that can change an answer, as JSON values. By default, the public attributes."""
        return {key: value for key, value in vars(self).items() if not key.startswith("_")}

    @abstractmethod
    def answer(self, case: Case) -> Steps:
        """Yield each call that one case takes, and return the reply that counts.

        Many cases advance together, so their calls are batched. A case whose call fails is
        dropped, and starts again when the run is resumed.
        """
