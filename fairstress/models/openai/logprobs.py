"""Each whole label's log-probability, from the tokens of a reply."""

from os.path import commonprefix

from pydantic import BaseModel, ValidationError

from fairstress.models.replies import LogProbs


class _Alternative(BaseModel):
    token: str
    logprob: float | None = None


class _Token(_Alternative):
    top_logprobs: list[_Alternative] | None = None


class _Tokens(BaseModel):
    content: list[_Token]


def of_labels(given: object, labels: tuple[str, str]) -> LogProbs:
    """The stem's log-probability plus each letter's, if the reply opens with the labels' stem."""
    try:
        tokens = _Tokens.model_validate(given).content
    except ValidationError:
        return None, None
    stem = commonprefix(labels)  # noqa: RUF071
    written, total = "", 0.0
    for token in tokens:
        if not stem.startswith(_join(written, token)):
            first, second = (_letter(token, written, stem, label) for label in labels)
            return (
                None if first is None else total + first,
                None if second is None else total + second,
            )
        if token.logprob is None:
            break
        written += token.token
        total += token.logprob
    return None, None


def _letter(token: _Token, written: str, stem: str, label: str) -> float | None:
    return max(
        (
            each.logprob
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
