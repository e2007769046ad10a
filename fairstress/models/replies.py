"""Turn what a model produced into a `Reply`, in the same way on every back end."""

import math

from fairstress.models.parse import parse
from fairstress.models.settings import Settings
from fairstress.models.types import Reply

LogProbs = tuple[float | None, float | None]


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
    reasoned = settings.mode == "reason"
    outcome, choice = parse(text, labels, settings.parser, cut_off=cut_off, reasoned=reasoned)
    exact = None if reasoned else text.strip() in labels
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
