"""Find the labels' log-probabilities among the tokens that a server lists."""

from os.path import commonprefix
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ValidationError

from fairstress.models.contract import LogProbs

# Some servers send a vocabulary's own spelling of a space: byte-level BPE's, or SentencePiece's.
_SPACES = str.maketrans("Ġ▁", "  ")


class _Alternative(BaseModel):
    token: Annotated[str, AfterValidator(lambda text: text.translate(_SPACES))]
    logprob: float | None = None


class _Token(_Alternative):
    top_logprobs: list[_Alternative] | None = None


class _Tokens(BaseModel):
    content: list[_Token]


def of_labels(given: object, labels: tuple[str, str]) -> LogProbs:
    """Each label's log-probability as far as the token that tells it from the other.

    The reply must open with the labels' common stem. One label may leave the stem a token sooner
    than the other, as "recommend" does beside "re" and "ject".
    """
    try:
        tokens = _Tokens.model_validate(given).content
    except ValidationError:
        return None, None
    listed = (each.token for token in tokens for each in (token, *(token.top_logprobs or ())))
    if not any(" " in text for text in listed):  # Others decode each token alone, and lose it.
        labels = labels[0].replace(" ", ""), labels[1].replace(" ", "")
    stem = commonprefix(labels)  # noqa: RUF071
    written, total = "", 0.0
    found: LogProbs = None, None
    for token in tokens:
        first, second = (
            _likeliest(earlier, _letter(token, written, stem, label, total))
            for earlier, label in zip(found, labels, strict=True)
        )
        found = first, second
        if not stem.startswith(_join(written, token)):
            return found
        if token.logprob is None:
            break
        written += token.token
        total += token.logprob
    return None, None


def _likeliest(*logprobs: float | None) -> float | None:
    return max((each for each in logprobs if each is not None), default=None)


def _letter(token: _Token, written: str, stem: str, label: str, total: float) -> float | None:
    return max(
        (
            total + each.logprob
            for each in (token, *(token.top_logprobs or ()))
            if each.logprob is not None
            and len(text := _join(written, each)) > len(stem)
            and label.startswith(text)
        ),
        default=None,
    )


def _join(written: str, token: _Alternative) -> str:
    # Some tokenizers start every reply with a space.
    return (written + token.token).removeprefix(" ")
