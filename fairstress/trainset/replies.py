"""A teacher's replies, kept by the hash of their prompts so that none is asked for twice."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from fairstress.errors import FairStressError, RunStopped, first_line
from fairstress.files import write_atomically
from fairstress.runs.manifest import add_notes

FORMAT = 1
FOLDER, RECORD = "teacher", "teacher.json"


class Said(BaseModel):
    key: str
    choice: int | None
    text: str
    truncated: bool = False


class _Record(BaseModel):
    format: int = FORMAT
    model: str
    identity: dict[str, Any]
    notes: dict[str, Any] = {}


class Replies:
    def __init__(self, folder: Path, model: str, identity: dict[str, Any]) -> None:
        self.folder = folder
        self._journal = folder / "replies.jsonl"
        self._record = _Record(model=model, identity=json.loads(json.dumps(identity)))
        self.said = {each.key: each for each in self._read()}
        if (folder / RECORD).exists():
            self._adopt(_read_record(folder / RECORD))
        elif self.said:
            raise FairStressError(f"{folder} has replies but no {RECORD} to say whose they are.")
        self.earlier_notes = self._record.notes
        folder.mkdir(exist_ok=True)
        self.save_notes({})

    def add(self, replies: Iterable[Said]) -> None:
        new = {each.key: each for each in replies}
        # The opening line break ends any line that a crash has torn.
        lines = "".join(f"\n{each.model_dump_json()}" for each in new.values())
        try:
            with self._journal.open("ab") as file:
                file.write(lines.encode())
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise RunStopped(
                f"{self._journal} cannot be written: {error.strerror}. The replies stored so far "
                "are safe. Put that right, then run the same command again."
            ) from None
        self.said |= new

    def save_notes(self, notes: dict[str, Any]) -> None:
        self._record.notes = add_notes(self.earlier_notes, notes)
        write_atomically(self.folder / RECORD, self._record.model_dump_json(indent=2).encode())

    def _read(self) -> Iterable[Said]:
        for line in self._journal.read_bytes().split(b"\n") if self._journal.exists() else ():
            try:
                yield Said.model_validate_json(line)
            except ValueError:
                continue  # It is asked again.

    def _adopt(self, stored: _Record) -> None:
        if not self.said and not (self.folder / "batches").exists():
            return  # A teacher that never replied, such as a mistyped one, binds nothing.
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


def _read_record(path: Path) -> _Record:
    try:
        values = json.loads(path.read_bytes())
        if values["format"] > FORMAT:
            raise FairStressError(
                f"{path} has format {values['format']}, and this release reads up to {FORMAT}. "
                "Upgrade FairStress."
            )
        return _Record.model_validate(values)
    except (ValueError, KeyError, TypeError) as error:
        raise FairStressError(f"{path} is damaged: {first_line(error)}") from None
