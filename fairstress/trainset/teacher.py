"""Ask a teacher model, and keep its replies so that none is asked for twice."""

import json
import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import polars as pl
from pydantic import BaseModel

from fairstress.corpus.problems import counted
from fairstress.errors import FairStressError, RunStopped
from fairstress.files import digest, write_atomically
from fairstress.formats import TEACHER
from fairstress.models.contract import Model, RenderedBatch
from fairstress.models.settings import Settings
from fairstress.prompts import Request
from fairstress.replies.sentences import after_thinking
from fairstress.runs.ask import ask, store_answers
from fairstress.runs.journal import append_lines, read_lines
from fairstress.runs.manifest import add_notes
from fairstress.runs.plan import CaseList
from fairstress.runs.progress import progress
from fairstress.versions import Versions

FOLDER, RECORD = "teacher", "teacher.json"


class TeacherReply(BaseModel):
    key: str
    choice: int | None
    text: str
    truncated: bool = False


class _Record(BaseModel):
    versions: Versions = Versions()
    model: str
    identity: dict[str, Any]
    notes: dict[str, Any] = {}
    pool: int | None = 1
    """The version of the fitting pool that was asked about, if it was."""


class Replies:
    def __init__(
        self,
        folder: Path,
        model: str,
        identity: dict[str, Any],
        versions: Versions,
        pool: int | None,
    ) -> None:
        self.folder = folder
        self._journal = folder / "replies.jsonl"
        self._record = _Record(
            model=model, versions=versions, identity=json.loads(json.dumps(identity)), pool=pool
        )
        self.by_key = {
            row["key"]: TeacherReply(**row)
            for row in read_lines(self._journal, list(TeacherReply.model_fields))
        }
        if (folder / RECORD).exists():
            self._adopt(TEACHER.read(folder / RECORD, _Record))
        elif self.by_key:
            raise FairStressError(f"{folder} has replies but no {RECORD} to identify their model.")
        self.earlier_notes = self._record.notes
        folder.mkdir(exist_ok=True)
        self.save_notes({})

    def add(self, replies: Iterable[TeacherReply]) -> None:
        new = {each.key: each for each in replies}
        try:
            append_lines(
                self._journal,
                pl.DataFrame([dict(each) for each in new.values()], infer_schema_length=None),
            )
        except OSError as error:
            raise RunStopped(
                f"{self._journal} cannot be written: {error.strerror}. The replies stored so far "
                "are safe. Fix that, then run the same command again."
            ) from None
        self.by_key |= new

    def save_notes(self, notes: dict[str, Any]) -> None:
        self._record.notes = add_notes(self.earlier_notes, notes)
        write_atomically(self.folder / RECORD, TEACHER.dump(self._record))

    def _adopt(self, stored: _Record) -> None:
        if not self.by_key and not (self.folder / "batches").exists():
            return  # A teacher that never replied, such as a mistyped one, can be replaced.
        ours, theirs = self._record.identity, stored.identity
        if changed := [key for key in theirs | ours if ours.get(key) != theirs.get(key)]:
            how = "; ".join(
                f"{key} is {ours.get(key)!r:.200}, not {theirs.get(key)!r:.200}" for key in changed
            )
            raise FairStressError(
                f"{self.folder} holds the replies of a different teacher: {how}. "
                "Choose another --out."
            )
        self._record.notes = stored.notes


log = logging.getLogger(__name__)

_BATCH = 256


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


class _Batch(RenderedBatch):
    def keys(self) -> list[str]:
        """Key by prompt, because one case name is used in two passes."""
        return [_key(group[0].prompt) for group in self.texts]


class Teacher:
    """The model is started only if there is something to ask it."""

    def __init__(
        self,
        model: Model,
        folder: Path,
        max_calls: int | None,
        pool: int | None = None,
        *,
        show_progress: bool,
    ) -> None:
        self.model = model
        self._replies = Replies(
            folder,
            model.name,
            model.identity() | model.settings.identity(),
            model.settings.versions,
            pool,
        )
        model.pace = replace(model.pace, least=max(model.pace.least, _BATCH))
        self._allowed = max_calls
        self._show_progress = show_progress
        self._started = False

    def ask(self, title: str, questions: Sequence[Question]) -> list[TeacherReply]:
        """A reply to each question. Raises `RunStopped` if any is still missing at the end."""
        by_key = self._replies.by_key
        wanted = {each.key: each for each in questions}
        missing = [each for key, each in wanted.items() if key not in by_key]
        log.info("The %s pass: %s of %s to ask.", title, f"{len(missing):,}", f"{len(wanted):,}")
        now = missing[: self._allowed]
        if self._allowed is not None:
            self._allowed -= len(now)
        failed = self._call(now) if now else None
        if left := sum(key not in by_key for key in wanted):
            cause = failed or "It reached --max-calls."
            raise RunStopped(f"The {title} pass has {left:,} calls to go. {cause}", advise=True)
        if cut := sum(by_key[key].truncated for key in wanted):
            log.warning(
                "%s of the %s pass ran out of tokens. To raise --max-tokens or --thinking, "
                "choose another --out.",
                counted(cut, "call"),
                title,
            )
        return [by_key[each.key] for each in questions]

    def close(self) -> None:
        self.model.close()
        if self._started and (summary := self.model.summary()):
            log.info("%s", summary)

    def _call(self, questions: Sequence[Question]) -> str | None:
        """Store the replies as they arrive. Each question is asked as a setup with one case."""
        model, replies = self.model, self._replies
        if not self._started:
            model.start(replies.folder, replies.earlier_notes)
            self._started = True

        def batch_of(cases: pl.DataFrame, chunk: int) -> _Batch:
            asked = [questions[number] for number in cases["setup"]]
            names = [each.name for each in asked]
            requests = [[Request.of(each.prompt, each.labels)] for each in asked]
            facts = [each.facts for each in asked if each.facts is not None]
            return _Batch(chunk, names, requests, pl.concat(facts) if facts else pl.DataFrame())

        def add(rows: pl.DataFrame) -> None:
            answered = rows.filter(pl.col("outcome") != "error").iter_rows(named=True)
            replies.add(_teacher_reply(questions[row["setup"]], row) for row in answered)

        plan = CaseList(pl.DataFrame({"setup": range(len(questions)), "prefix": 0}))
        with progress(0, len(questions), visible=self._show_progress) as advance:
            answers = ask(model, batch_of, plan)
            return store_answers(answers, add, lambda: replies.save_notes(model.notes()), advance)


def _key(prompt: str) -> str:
    return digest(prompt)[:32]


def _teacher_reply(question: Question, reply: dict[str, Any]) -> TeacherReply:
    """Restore the text of a bare label, which back ends omit, and strip any thinking."""
    choice, text = reply["choice"], reply["text"]
    if text is None and choice is not None:
        text = question.labels[choice]
    text = (after_thinking(text or "") or "").strip()
    return TeacherReply(
        key=question.key, choice=choice, text=text, truncated=reply["outcome"] == "truncated"
    )


def as_stored(settings: Settings, out: Path) -> Settings:
    """The settings, with the versions and precision of the replies that `out` already holds."""
    path = out / FOLDER / RECORD
    if not path.is_file():
        return settings
    record = TEACHER.read(path, _Record)
    record.versions.check_known(path)
    return replace(settings, _versions=record.versions, _stored_dtype=record.identity.get("dtype"))


def stored_pool(out: Path) -> int | None:
    """The version of the fitting pool that the replies in `out` are about."""
    path = out / FOLDER / RECORD
    return TEACHER.read(path, _Record).pool if path.is_file() else None
