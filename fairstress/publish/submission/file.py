"""Read and write a submission's file, which is gzipped JSON Lines, within fixed bounds."""

import gzip
import hashlib
import json
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import polars as pl
from pydantic import TypeAdapter, ValidationError

from fairstress.errors import FairStressError, first_line
from fairstress.files import replacing
from fairstress.publish.submission.schema import FORMAT, KIND, Answer, Header

SUFFIX = ".gz"
MOST_BYTES = 500_000_000
MOST_UNPACKED = 4_000_000_000
LONGEST_LINE = 1_000_000
_ROWS_AT_ONCE = 20_000
_BYTES_AT_ONCE = 16_000_000
_ANSWER = TypeAdapter(Answer)
COLUMNS = pl.Schema(
    {
        **dict.fromkeys(("item_id", "outcome", "choice"), pl.String()),
        "exact": pl.Boolean(),
        **dict.fromkeys(("logprob_a", "logprob_b"), pl.Float32()),
        "text": pl.String(),
    }
)


def write(path: Path, header: Header, answers: IO[bytes]) -> None:
    """The same submission always gives the same bytes."""
    head = {"kind": KIND, "format": FORMAT, "checksum": header.checksum()}
    line = json.dumps(head | header.model_dump(mode="json")) + "\n"
    with replacing(path) as temporary:
        with (
            temporary.open("wb") as raw,
            gzip.GzipFile("", "wb", compresslevel=6, fileobj=raw, mtime=0) as packed,
        ):
            packed.write(line.encode())
            shutil.copyfileobj(answers, packed)
        try:
            with reading(temporary) as written:
                written.skip()
        except FairStressError as error:
            cause = str(error).replace(str(temporary), str(path))
            raise FairStressError(
                f"Nothing is written, as `verify` would refuse it. {cause}"
            ) from None


def is_submission(path: Path) -> bool:
    try:
        with reading(path):
            return True
    except FairStressError:
        return False


@contextmanager
def reading(path: Path) -> Iterator["Reader"]:
    if not path.is_file():
        cause = (
            "it is a folder, and `submit` makes one from a run"
            if path.is_dir()
            else "there is no such file"
        )
        raise FairStressError(f"{path} is not a submission: {cause}.")
    if path.stat().st_size > MOST_BYTES:
        raise FairStressError(f"{path} is larger than the limit of {MOST_BYTES:,} bytes.")
    try:
        stream = gzip.open(path)  # noqa: SIM115
    except OSError as error:
        raise FairStressError(f"{path} cannot be read: {error.strerror}.") from None
    with stream:
        yield Reader(path, stream)


class Reader:
    """One pass over a file. The header is read at once, and the answers a few at a time."""

    def __init__(self, path: Path, stream: gzip.GzipFile) -> None:
        self.path, self._stream = path, stream
        self._lines = self._unpacked = 0
        self._hash = hashlib.sha256()
        self._checksum, self.header = self._read_header()

    def answers(self, most: int) -> Iterator[pl.DataFrame]:
        """Frames of `COLUMNS`. `most` is the number of cases in the suite."""
        rows: list[Answer] = []
        start = self._unpacked
        while line := self._line():
            if self._lines - 1 > most:
                raise FairStressError(f"{self.path} has more answers than its suite has cases.")
            self._hash.update(line)
            try:
                rows.append(_ANSWER.validate_json(line))
            except ValidationError as error:
                raise self._malformed(error) from None
            if len(rows) == _ROWS_AT_ONCE or self._unpacked - start > _BYTES_AT_ONCE:
                yield pl.DataFrame(rows, COLUMNS)
                rows, start = [], self._unpacked
        if rows:
            yield pl.DataFrame(rows, COLUMNS)

    def skip(self) -> None:
        while self._line():
            pass

    def broken_seals(self) -> list[str]:
        """Call it after the last answer."""
        header, found = self.header, []
        if header.checksum() != self._checksum:
            found.append("The header does not match its checksum.")
        if self._hash.hexdigest() != header.answers_sha256:
            found.append("The answers do not match their hash.")
        if (count := self._lines - 1) != header.answers:
            found.append(f"The header counts {header.answers:,} answers, and there are {count:,}.")
        return found

    def _line(self) -> bytes:
        try:
            line = self._stream.readline(LONGEST_LINE + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise FairStressError(
                f"{self.path} is damaged, or is not a {KIND}: {first_line(error)}"
            ) from None
        self._lines += bool(line)
        self._unpacked += len(line)
        if len(line) > LONGEST_LINE:
            raise FairStressError(
                f"{self.path}: line {self._lines:,} is longer than {LONGEST_LINE:,} bytes."
            )
        if self._unpacked > MOST_UNPACKED:
            raise FairStressError(f"{self.path} unpacks to more than {MOST_UNPACKED:,} bytes.")
        return line

    def _read_header(self) -> tuple[object, Header]:
        line = self._line()
        try:
            values = json.loads(line)
        except (ValueError, RecursionError):
            values = None
        if not isinstance(values, dict) or values.pop("kind", None) != KIND:
            raise FairStressError(f"{self.path} is not a {KIND}. `fairstress submit` writes those.")
        if (number := values.pop("format", None)) != FORMAT:
            raise FairStressError(
                f"{self.path} has format {number!a:.20}, and this release reads {FORMAT}. "
                "Upgrade FairStress."
            )
        checksum = values.pop("checksum", None)
        try:
            return checksum, Header.model_validate(values)
        except ValidationError as error:
            raise self._malformed(error) from None

    def _malformed(self, error: ValidationError) -> FairStressError:
        problem = error.errors()[0]
        field = ".".join(map(str, problem["loc"]))
        place = f"line {self._lines:,}" + f", at {field!a:.80}" * bool(field)
        return FairStressError(f"{self.path} is malformed in {place}: {problem['msg']}.")
