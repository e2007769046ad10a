"""The run's record of what it has sent to the Batch API, one file for each submission."""

import time
import uuid
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from fairstress.errors import FairStressError, RunStopped
from fairstress.files import write_atomically


class Entry(BaseModel):
    version: Literal[1] = 1
    number: int
    tag: str = Field(default_factory=lambda: uuid.uuid4().hex)
    """Sent as metadata, to find a batch whose id never reached this file."""
    created_at: float = Field(default_factory=time.time)
    batch_id: str | None = None
    options: dict[str, Any]
    keys: list[str]


class Ledger:
    """Entries outlive their batches: only the runner knows which replies were stored."""

    def __init__(self, run_folder: Path | None) -> None:
        self._folder = run_folder and run_folder / "batches"
        paths = self._folder.glob("[0-9]*.json") if self._folder else ()
        self.entries = sorted(map(_read, paths), key=lambda entry: entry.number)

    def add(self, keys: list[str], options: dict[str, Any]) -> Entry:
        number = self.entries[-1].number + 1 if self.entries else 1
        entry = Entry(number=number, keys=keys, options=options)
        self.save(entry)
        self.entries.append(entry)
        return entry

    def save(self, entry: Entry) -> None:
        if path := self.path(entry):
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(path, entry.model_dump_json().encode())
            except OSError as error:
                raise RunStopped(f"Cannot write {path}: {error.strerror}.") from None

    def remove(self, entry: Entry) -> None:
        """Forget a submission that the service never ran."""
        self.entries.remove(entry)
        if path := self.path(entry):
            path.unlink(missing_ok=True)

    def path(self, entry: Entry) -> Path | None:
        return self._folder and self._folder / f"{entry.number:06}.json"


def _read(path: Path) -> Entry:
    try:
        return Entry.model_validate_json(path.read_bytes())
    except (OSError, ValidationError):
        raise FairStressError(
            f"{path} is damaged, or was written by a newer FairStress. It records a submitted "
            "batch. If you delete it, that batch's unstored cases are submitted and paid for again."
        ) from None
