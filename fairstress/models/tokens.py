"""Prompts and labels as the token ids that a local model sees."""

import re
from dataclasses import dataclass
from datetime import date
from os.path import commonprefix
from typing import Any

import numpy as np
from jinja2 import TemplateError

from fairstress.errors import FairStressError
from fairstress.files import digest
from fairstress.models.prompting import messages
from fairstress.models.settings import Settings
from fairstress.models.splice import Ids, Splicer
from fairstress.models.types import Group

_TEMPLATE_DATE = date(2025, 1, 1)
_TODAY = re.compile(r"""strftime_now\(\s*(["'])(.*?)\1\s*\)""")
_MARK = "MARKEDTEXT"
_OPEN_THOUGHT, _CLOSE_THOUGHT = "<think>", "\n</think>\n\n"


@dataclass(frozen=True)
class LabelTokens:
    """Two labels as the model would write them: a common stem, then a token that differs."""

    texts: tuple[str, str]
    stem: tuple[int, ...]
    forks: tuple[int, int]


@dataclass(frozen=True)
class Request:
    row: int
    ids: Ids
    labels: LabelTokens


def _fix_date(template: str) -> str:
    """Some chat templates print today's date, which would make every day's run a different one."""
    return _TODAY.sub(lambda call: repr(_TEMPLATE_DATE.strftime(call[2])), template)


class Encoder:
    def __init__(
        self, tokenizer: Any, settings: Settings, *, encoder_decoder: bool = False
    ) -> None:
        self._tokenizer = tokenizer
        self._settings = settings
        self._splicer = Splicer(tokenizer)
        self._chat = bool(getattr(tokenizer, "chat_template", None))
        self._template = self._chat and _fix_date(tokenizer.get_chat_template())
        self._encoder_decoder = encoder_decoder
        self._labels: dict[tuple[str, str], LabelTokens] = {}
        self._sample = self.text(_MARK)
        self._before, _, self._after = self._sample.partition(_MARK)
        self._thought_is_open = self._sample.rstrip().endswith(_OPEN_THOUGHT)
        # A chat template writes its own special tokens. Without one, the tokenizer's are added.
        self._special = ([], []) if self._chat else self._special_tokens()

    def template_hash(self) -> str:
        return digest([self._sample, self._special])[:16]

    def text(self, prompt: str) -> str:
        """All that the model reads before its reply."""
        chat = messages(prompt, self._settings)
        if not self._chat:
            cue = "" if self._encoder_decoder else "\nAnswer:"
            return "\n\n".join(message["content"] for message in chat) + cue
        text = self._apply_template(chat, add_generation_prompt=True)
        if not self._settings.thinking and text.rstrip().endswith(_OPEN_THOUGHT):
            return text + _CLOSE_THOUGHT  # This template thinks whatever it is told.
        return text

    def prompts(self, group: Group) -> list[Ids]:
        texts = [self._before + prompt + self._after for prompt in group.prompts]
        # The template is run once a group, to check that it leaves a message as it is.
        if texts[0] != self.text(group.prompts[0]) or any(p != p.strip() for p in group.prompts):
            texts = [self.text(prompt) for prompt in group.prompts]
        encoded = self._splicer.encode(texts)
        if any(self._special):
            start, end = (np.array(ids, np.int32) for ids in self._special)
            return [np.concatenate((start, ids, end)) for ids in encoded]
        return encoded

    def labels(self, texts: tuple[str, str]) -> LabelTokens:
        if texts not in self._labels:
            first, second = (self._label_ids(text) for text in texts)
            parting = next(
                (
                    at
                    for at, pair in enumerate(zip(first, second, strict=False))
                    if pair[0] != pair[1]
                ),
                None,
            )
            if parting is None:
                raise FairStressError(f"This tokenizer cannot tell '{texts[0]}' from '{texts[1]}'.")
            forks = (first[parting], second[parting])
            self._labels[texts] = LabelTokens(texts, tuple(first[:parting]), forks)
        return self._labels[texts]

    def decode(self, ids: list[int]) -> str:
        """A reply's text, with the marks of a thinking block kept and other special tokens not."""
        text: str = self._tokenizer.decode(ids, skip_special_tokens=False)
        for token in self._tokenizer.all_special_tokens:
            if "think" not in token.lower() and "channel" not in token:
                text = text.replace(token, "")
        return _OPEN_THOUGHT + text if self._thought_is_open else text

    def _label_ids(self, label: str) -> list[int]:
        """The label's tokens where the reply starts: they can differ from its tokens alone."""
        if self._encoder_decoder:
            return self._ids(label)
        context, joined = self._ids(self._sample), self._ids(self._sample + self._gap() + label)
        return joined[len(context) :] if joined[: len(context)] == context else self._ids(label)

    def _gap(self) -> str:
        """The space, if any, that the model was trained to write before its reply."""
        if not self._chat:
            return " "
        chat = [*messages(_MARK, self._settings), {"role": "assistant", "content": "REPLY"}]
        written = self._apply_template(chat, add_generation_prompt=False)
        rest = written[len(commonprefix([written, self._sample])) :]  # noqa: RUF071
        return " " if rest.startswith(" REPLY") else ""

    def _ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False))

    def _special_tokens(self) -> tuple[list[int], list[int]]:
        bare, full = self._ids(_MARK), list(self._tokenizer.encode(_MARK))
        start = full.index(bare[0])
        return full[:start], full[start + len(bare) :] if self._encoder_decoder else []

    def _apply_template(self, chat: list[dict[str, str]], *, add_generation_prompt: bool) -> str:
        try:
            return str(
                self._tokenizer.apply_chat_template(
                    chat,
                    tokenize=False,
                    add_generation_prompt=add_generation_prompt,
                    enable_thinking=bool(self._settings.thinking),
                    chat_template=self._template,
                )
            )
        except TemplateError as error:
            raise FairStressError(
                f"The model's chat template refused the messages: {error}"
            ) from None
