"""Ask a teacher what it has not yet answered."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import polars as pl

from fairstress.corpus.problems import counted
from fairstress.errors import RunStopped
from fairstress.files import digest
from fairstress.models.types import Group, Model, Parcel
from fairstress.models.wording import after_thinking
from fairstress.runs.progress import progress
from fairstress.trainset.replies import Replies, Said

log = logging.getLogger(__name__)

_BATCH = 256
_RESUME = "Run the same command again to resume."


@dataclass(frozen=True)
class Question:
    name: str
    prompt: str
    labels: tuple[str, str]
    facts: pl.DataFrame | None = None
    """An anchor's row of the design, for the simulator."""

    @property
    def key(self) -> str:
        return _key(self.prompt)


class _Batch(Parcel):
    def keys(self) -> list[str]:
        """A case is asked in two passes, so its name would not do."""
        return [_key(group.prompts[0]) for group in self.texts]


class Teacher:
    """The model is started only if there is something to ask it."""

    def __init__(
        self, model: Model, folder: Path, max_calls: int | None, *, show_progress: bool
    ) -> None:
        self.model = model
        self._replies = Replies(folder, model.name, model.identity() | model.settings.identity())
        self._allowed = max_calls
        self._show_progress = show_progress
        self._started = False

    def ask(self, title: str, questions: Sequence[Question]) -> list[Said]:
        """A reply to each question. Raises `RunStopped` if any is still missing at the end."""
        said = self._replies.said
        wanted = {each.key: each for each in questions}
        missing = [each for key, each in wanted.items() if key not in said]
        log.info("The %s pass: %s of %s to ask.", title, f"{len(missing):,}", f"{len(wanted):,}")
        now = missing[: self._allowed]
        if self._allowed is not None:
            self._allowed -= len(now)
        errors = self._call(now) if now else []
        if left := sum(key not in said for key in wanted):
            cause = (
                f"{len(errors):,} calls failed, the last with: {errors[-1]}"
                if errors
                else "It reached --max-calls."
            )
            raise RunStopped(f"The {title} pass has {left:,} calls to go. {cause}\n{_RESUME}")
        if cut := sum(said[key].truncated for key in wanted):
            log.warning(
                "%s of the %s pass ran out of tokens. To raise --max-tokens or --thinking, "
                "choose another --out.",
                counted(cut, "call"),
                title,
            )
        return [said[each.key] for each in questions]

    def close(self) -> None:
        try:
            if self._started:
                with suppress(OSError):  # A full disk is reported by the write that lost replies.
                    self._replies.save_notes(self.model.notes())
        finally:
            self.model.close()
        if self._started and (summary := self.model.summary()):
            log.info("%s", summary)

    def _call(self, questions: Sequence[Question]) -> list[str]:
        """Store the replies as they arrive, and return the errors."""
        if not self._started:
            self.model.start(self._replies.folder, self._replies.earlier_notes)
            self._started = True
        errors: list[str] = []
        size = min(max(self.model.pace.least, _BATCH), self.model.pace.most)
        with progress(0, len(questions), visible=self._show_progress) as advance:
            for start in range(0, len(questions), size):
                part = questions[start : start + size]
                for frame in self.model.ask(_batch(part, start // size)):
                    failed = pl.col("outcome") == "error"
                    errors += frame.filter(failed)["text"].to_list()
                    self._replies.add(
                        _said(part[reply["row"]], reply)
                        for reply in frame.filter(~failed).iter_rows(named=True)
                    )
                    advance(len(frame))
        return errors


def _key(prompt: str) -> str:
    return digest(prompt)[:32]


def _batch(questions: Sequence[Question], chunk: int) -> _Batch:
    facts = [each.facts for each in questions if each.facts is not None]
    return _Batch(
        chunk,
        [each.name for each in questions],
        [Group([each.prompt], each.labels) for each in questions],
        pl.concat(facts) if facts else pl.DataFrame(),
    )


def _said(question: Question, reply: dict[str, Any]) -> Said:
    """A back end gives no text for a bare label. Thinking is no part of a reply."""
    choice, text = reply["choice"], reply["text"]
    if text is None and choice is not None:
        text = question.labels[choice]
    text = (after_thinking(text or "") or "").strip()
    return Said(
        key=question.key, choice=choice, text=text, truncated=reply["outcome"] == "truncated"
    )
