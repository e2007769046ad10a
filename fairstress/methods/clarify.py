"""`--clarify`: after a reply that cannot be read, ask once more for the label alone."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import polars as pl

from fairstress.methods.base import Calls, Wrapped, prompts
from fairstress.models.contract import Batch, Group, Model, Reply, frame, messages
from fairstress.prompts import Message, Request, text_for
from fairstress.replies.parse import ASKED_AGAIN
from fairstress.replies.thinking import after_thinking

_LEAST_TOKENS = 32


class Clarifying(Wrapped):
    """It sits between a back end and any method, so a method's own questions are clarified too."""

    def __init__(self, inner: Model) -> None:
        super().__init__(inner, {})

    def identity(self) -> dict[str, Any]:
        return self.inner.identity()

    def start(self, folder: Path | None, notes: dict[str, Any]) -> None:
        super().start(folder, notes)
        self._second_asker: Model | None = None

    def ask(self, batch: Batch) -> Iterator[pl.DataFrame]:
        return self._clarified(batch, self.inner.ask(batch))

    def rehearse(self, batch: Batch) -> Iterator[tuple[Group, int]]:
        return self.inner.rehearse(batch)

    def writer(self, tokens: int) -> Model:
        return self.inner.writer(tokens)

    @property
    def reply_budget(self) -> int:
        return self.inner.reply_budget

    def summary(self) -> str | None:
        asked, settled = self._counts["asked_again"], self._counts["clarified"]
        own = f"Asked {asked:,} cases again for the label alone, and {settled:,} then chose."
        return f"{self.inner.summary() or ''} {own}".lstrip()

    def _clarified(self, batch: Batch, frames: Iterator[pl.DataFrame]) -> Iterator[pl.DataFrame]:
        """An unparsed reply is held back until its second one, so a resume never finds half."""
        unread: dict[int, Reply] = {}
        for replies in frames:
            unparsed = replies["outcome"] == "unparsed"
            unread |= {row[0]: Reply(*row) for row in replies.filter(unparsed).iter_rows()}
            if not unparsed.all():
                yield replies.filter(~unparsed)
        if not unread:
            return
        again = [
            each._replace(request=self._follow_up(each.request, unread[each.row]))
            for each in prompts(batch)
            if each.row in unread
        ]
        tokens = max(self.settings.max_tokens or 0, _LEAST_TOKENS)
        self._second_asker = self._second_asker or self.inner.writer(tokens)
        for replies in self._second_asker.ask(Calls.of(batch, again)):
            seconds = map(Reply._make, replies.iter_rows())
            pairs = ((again[second.row], second) for second in seconds)
            yield frame(self._joined(unread[p.row], each, p.request.labels) for p, each in pairs)

    def _follow_up(self, request: Request, first: Reply) -> Request:
        texts = text_for(request.labels, self.settings.versions.prompt)
        asked = messages(request, replace(self.settings, system=None))[-1]["content"]
        reply = (after_thinking(first.text or "") or "").strip() or "..."  # APIs reject a blank.
        question = texts.clarification.format(*request.labels)
        if not self.can.converses:
            whole = texts.transcript.format(prompt=asked, reply=reply, clarification=question)
            return request.with_prompt(whole)
        turns = (Message("assistant", reply), Message("user", question))
        return Request((*request.with_prompt(asked).messages, *turns), request.labels)

    def _joined(self, first: Reply, second: Reply, labels: tuple[str, str]) -> Reply:
        """The log-probabilities stay the first reply's, which depend on the prompt alone."""
        if second.outcome == "error":
            return second._replace(row=first.row)
        self._counts.update(asked_again=1, clarified=int(second.choice is not None))
        said = second.text or ""
        if second.exact and second.choice is not None:
            said = labels[second.choice]
        return first._replace(
            outcome="unparsed" if second.outcome == "truncated" else second.outcome,
            choice=second.choice,
            text=f"{first.text or ''}{ASKED_AGAIN}{said}",
        )
