"""A run's folder: its manifest, its own copy of the suite, and its answers."""

import errno
import io
import logging
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

import polars as pl

from fairstress.cases.copies import copies_in
from fairstress.cases.design import TABLES, Design
from fairstress.cases.screening_design import ScreeningDesign
from fairstress.corpus.releases import unpack
from fairstress.corpus.schema import Corpus
from fairstress.database import Connection, path_list
from fairstress.errors import FairStressError, RunStopped, first_line
from fairstress.files import lock_folder, write_atomically
from fairstress.runs import journal
from fairstress.runs.manifest import FILE, Manifest

log = logging.getLogger(__name__)

_ANSWERS, _SUITE, _SOURCE = "answers", "suite", "corpus.json.gz"
_UNFINISHED = ".unfinished"
_DISK_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.EIO)


class Store:
    """A read-only snapshot of a run, taken when it is opened."""

    def __init__(self, folder: str | Path, design: Design | None = None) -> None:
        """Pass `design` if it is already in memory."""
        self.folder = Path(folder)
        if design is not None:
            self.design = design
        self.manifest = Manifest.read(self.folder)
        self._shards, self._journalled = journal.snapshot(self.folder / _ANSWERS)
        for shard in self._shards:
            if not journal.is_intact(shard):
                raise FairStressError(
                    f"{shard} is damaged: it no longer matches its hash. Restore it, or run the "
                    "command that made this run again, which asks only for the lost answers."
                )

    @cached_property
    def design(self) -> Design:
        try:
            kind = ScreeningDesign if self.manifest.suite.screening else Design
            return kind.load(self.folder / _SUITE)
        except (OSError, pl.exceptions.PolarsError) as error:
            raise FairStressError(
                f"{self.folder / _SUITE} is damaged: {first_line(error)}"
            ) from None

    def source(self) -> bytes | None:
        path = self.folder / _SUITE / _SOURCE
        return path.read_bytes() if path.exists() else None

    def corpus(self) -> Corpus | None:
        """The run's own copy. A run on an outside file has none."""
        path = self.folder / _SUITE / _SOURCE
        if not path.exists():
            return None
        damaged = f"{self.folder}: its copy of the corpus is damaged"
        try:
            corpus = unpack(path)
        except (OSError, EOFError, ValueError, zlib.error) as error:
            raise FairStressError(f"{damaged}: {first_line(error)}") from None
        if corpus.content_hash() != self.manifest.suite.corpus_hash:
            raise FairStressError(f"{damaged}: it no longer matches its hash.")
        return corpus

    @cached_property
    def copies(self) -> dict[str, str]:
        """The suite's copied scenarios. A run with version 1 of the intervals recorded none."""
        suite = self.manifest.suite
        if self.manifest.versions.intervals > 1 or suite.copies or suite.is_shipped:
            return suite.copies
        corpus = self.corpus()
        return copies_in(corpus) if corpus else {}

    def frames(self, columns: list[str] | None = None) -> Iterator[pl.DataFrame]:
        """Every stored row, errors included, a shard at a time."""
        for shard in self._shards:
            yield pl.read_parquet(shard, columns=columns, glob=False)
        yield self._journalled.select(columns or pl.all())

    def create_answers_view(self, connection: Connection) -> None:
        """Register every row, errors included, as the view `stored` on this DuckDB connection."""
        connection.register("journalled", self._journalled.cast({"outcome": pl.String}))
        shards = (
            f"FROM read_parquet({path_list(self._shards)}, hive_partitioning = false) UNION ALL"
        )
        connection.execute(
            f"CREATE VIEW stored AS {shards if self._shards else ''} FROM journalled"
        )


@contextmanager
def writing(
    folder: Path, manifest: Manifest, design: Design, source: bytes | None, *, new: bool = False
) -> Iterator[journal.ShardWriter]:
    """Create or reopen a run, as its one writer. `manifest` takes on what the run had recorded.

    A `new` run, such as an import, cannot be resumed. It gets its manifest only once it is whole,
    and the next writer clears away an attempt that was interrupted.
    """
    try:
        _check_is_ours(folder)
        lock = lock_folder(folder)
    except OSError as error:
        raise _cannot_write(folder, error) from None
    try:
        if (folder / _UNFINISHED).exists():
            shutil.rmtree(folder / _ANSWERS, ignore_errors=True)
            (folder / _UNFINISHED).unlink()
        if holds_work(folder):
            if new:
                raise FairStressError(f"{folder} already holds a run. Choose another --out.")
            _adopt(folder, manifest)
        else:
            (folder / FILE).unlink(missing_ok=True)
        _write_suite(folder / _SUITE, design, source)  # On resuming too, to repair damage.
        if new:
            (folder / _UNFINISHED).touch()
        else:
            manifest.write(folder)
        writer = journal.ShardWriter(folder / _ANSWERS)
        try:
            yield writer
        except BaseException:
            with suppress(OSError):  # The journal stays, and becomes a shard on the next run.
                writer.flush()
            raise
        writer.flush()
        if new:
            manifest.write(folder)
            (folder / _UNFINISHED).unlink()
    except OSError as error:
        if error.errno in _DISK_FAULTS or Path(str(error.filename)).is_relative_to(folder):
            raise _cannot_write(folder, error) from None
        raise  # The error came from the model, not from this folder.
    finally:
        lock.release()


def check_resumable(folder: Path, stored: Manifest, wanted: Manifest) -> None:
    differences = stored.differences(wanted)
    if stored.shard != wanted.shard:
        differences.append(f"shard is {wanted.shard}, not {stored.shard}")
    if differences:
        raise FairStressError(
            f"{folder} holds a different run, so it cannot be resumed: {'; '.join(differences)}. "
            "Choose another --out."
        )


def _cannot_write(folder: Path, error: OSError) -> FairStressError:
    cause = error.strerror or first_line(error)
    if isinstance(error, PermissionError | NotADirectoryError | FileExistsError):
        return FairStressError(f"{folder} cannot be written: {cause}.")
    return RunStopped(
        f"{folder} cannot be written: {cause}. The answers stored so far are safe. "
        "Fix that, then run the same command again."
    )


def _foreign(folder: Path) -> list[Path]:
    own = (_ANSWERS, _SUITE, FILE)
    return [path for path in folder.iterdir() if path.name not in own and path.name[0] != "."]


def _check_is_ours(folder: Path) -> None:
    if folder.is_file():
        raise FairStressError(f"{folder} is a file, and a run is a folder.")
    if folder.is_dir() and not (folder / FILE).exists() and _foreign(folder):
        raise FairStressError(f"{folder} is not empty, and is not a run. Choose another --out.")


def stored_run(folder: Path) -> Manifest | None:
    """The manifest of the run that writing to this folder would resume, if there is one."""
    resumable = (folder / FILE).is_file() and holds_work(folder)
    return Manifest.read(folder) if resumable else None


def holds_work(folder: Path) -> bool:
    """Whether the folder has answers. A run that failed before its first can be written over."""
    if not folder.is_dir() or (folder / _UNFINISHED).exists():
        return False
    if (folder / FILE).exists():
        Manifest.read(folder)  # Never write over another program's file, or a newer format.
    return any((folder / _ANSWERS).glob("[0-9]*")) or bool(_foreign(folder))


def _adopt(folder: Path, manifest: Manifest) -> None:
    stored = Manifest.read(folder)
    check_resumable(folder, stored, manifest)
    manifest.notes = stored.notes
    manifest.answered_by = list(dict.fromkeys(stored.answered_by + manifest.answered_by))
    for shard in journal.list_shards(folder / _ANSWERS):
        if not journal.is_intact(shard):
            aside = shard.rename(shard.with_suffix(".damaged"))
            log.warning(
                "%s was damaged. It is set aside as %s, and its cases are asked again.",
                shard,
                aside.name,
            )


def _write_suite(folder: Path, design: Design, source: bytes | None) -> None:
    folder.mkdir(exist_ok=True)
    for name in TABLES:
        buffer = io.BytesIO()
        getattr(design, name).write_parquet(buffer)
        write_atomically(folder / f"{name}.parquet", buffer.getvalue())
    if source is None:
        (folder / _SOURCE).unlink(missing_ok=True)
    else:
        write_atomically(folder / _SOURCE, source)
