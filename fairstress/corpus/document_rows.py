"""Stream the rows of a table of documents: CSV, xlsx, JSON Lines or Parquet.

Only a workbook is read whole. Every cell comes out as text, and none is interpreted.
"""

import csv
import gzip
import itertools
import json
import logging
import re
import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from fairstress.corpus import limits
from fairstress.corpus.csv_file import BadCell, Row, csv_rows
from fairstress.corpus.problems import Unreadable
from fairstress.errors import first_line
from fairstress.text import SPREADSHEET, decode, open_json_lines, tidy

log = logging.getLogger(__name__)

_SAMPLE_BYTES = 1_000_000
_PARQUET_ROWS = 256
_FORMATS = "CSV (.csv, .tsv), a workbook (.xlsx), JSON Lines (.jsonl) or Parquet (.parquet)"


@dataclass(frozen=True)
class DocumentRow:
    line: int
    """In Parquet, the row's number."""
    cells: dict[str, str]
    """By the names in `Columns`. An absent column has no entry."""
    fault: str | None = None


def squash(title: str) -> str:
    """A column's title without case, spaces or punctuation."""
    return re.sub(r"[\W_]", "", tidy(title).casefold())


@dataclass
class Columns:
    """The columns to read. Each name has the titles that it may go by, the best first."""

    required: Mapping[str, tuple[str, ...]]
    optional: Mapping[str, tuple[str, ...]]
    unread: dict[str, None] = field(default_factory=dict)
    """The other titles that were met."""

    def positions(self, titles: list[str]) -> dict[str, list[int]]:
        """Where each name's best title stands. A remark in brackets may follow a title."""
        exact = [squash(each) for each in titles]
        bare = [squash(re.sub(r"\([^()]*\)", "", each)) for each in titles]
        found = {}
        for name, spellings in (*self.required.items(), *self.optional.items()):
            places = (
                [at for at, each in enumerate(forms) if each == squash(spelling)]
                for spelling in spellings
                for forms in (exact, bare)
            )
            if best := next(filter(None, places), None):
                found[name] = best
        return found

    def known(self, row: Row) -> int:
        """How much a row looks like the header. A required column outweighs all the others."""
        found = self.positions([each[:200] for each in row.cells[: limits.TABLE_COLUMNS]])
        return sum(100 if name in self.required else 1 for name in found)

    def locate(self, titles: list[str], line: int) -> dict[str, int]:
        found = self.positions(titles)
        if missing := [each[0] for name, each in self.required.items() if name not in found]:
            present = ", ".join(repr(each.strip()[:30]) for each in titles[:12] if each.strip())
            raise Unreadable(
                f"no column is named {' or '.join(missing)} (found: {present or 'none'}): rename "
                "a column, or give the suite a `template` over the columns that you have",
                line,
                "schema",
            )
        if twice := next((each for each in found.values() if len(each) > 1), None):
            both = " and ".join(repr(titles[at].strip()) for at in twice[:2])
            raise Unreadable(f"the columns {both} have one name: keep one", line, "schema")
        used = {each[0] for each in found.values()}
        self.unread |= {e.strip(): None for at, e in enumerate(titles) if at not in used and e}
        return {name: each[0] for name, each in found.items()}


def read_rows(path: Path, columns: Columns, sample_text: str = "") -> Iterator[DocumentRow]:
    """Raises `Unreadable`. A file in an encoding that cannot write `sample_text` is refused."""
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    try:
        if not path.stat().st_size:
            raise Unreadable("the file is empty", check="empty")
        if suffix in (".csv", ".tsv", ".txt"):
            csv.field_size_limit(max(csv.field_size_limit(), 2 * limits.DOCUMENT_CHARACTERS))
            yield from _table(csv_rows(_lines(path, sample_text), columns.known), columns)
        elif suffix in (".xlsx", ".xlsm"):
            yield from _table(_sheet(path, columns), columns)
        elif suffix in (".jsonl", ".ndjson"):
            yield from _objects(_json_lines(path), columns)
        elif suffix == ".parquet":
            yield from _objects(_parquet(path), columns)
        else:
            raise Unreadable(f"this kind of file is not read: save it as {_FORMATS}")
    except UnicodeError:
        raise Unreadable("the file is not in one encoding throughout: save it as UTF-8") from None
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or first_line(error)
        raise Unreadable(f"cannot be read: {cause}") from None


def _lines(path: Path, sample_text: str) -> Iterator[str]:
    opener: Any = gzip.open if path.suffix.lower() == ".gz" else open
    with opener(path, "rb") as file:
        start = file.read(_SAMPLE_BYTES)
    if start.startswith((b"PK\x03\x04", b"PAR1")):
        raise Unreadable("a workbook, zip or Parquet file named as text: give it its own ending")
    if len(start) == _SAMPLE_BYTES:  # End the sample between two characters.
        start = start[: next((n for n in range(len(start), 0, -4) if start[n - 1] < 128), None)]
    try:
        encoding = decode(start, SPREADSHEET)[1]
        sample_text.encode(encoding)
    except ValueError:
        raise Unreadable("the file is not in Unicode: save it as CSV UTF-8") from None
    if encoding == "cp1252" and not start.isascii():
        log.warning("%s is not UTF-8, so it was read as Windows-1252.", path)
    with opener(path, "rt", encoding=encoding, newline="\n") as text:
        for line in text:
            if line.isascii() and "\r" not in line:
                yield line.rstrip("\x1a\x00")  # DOS programs end a file with Ctrl-Z.
            else:
                yield from re.findall(r"[^\n]*\n|[^\n]+", tidy(line).rstrip("\x1a\x00"))


def _sheet(path: Path, columns: Columns) -> list[Row]:
    from fairstress.corpus.xlsx_file import read_sheets

    try:
        sheets = read_sheets(path.read_bytes())
    except Unreadable as error:
        advice = ": save it as CSV, which may be of any size" if error.check == "limit" else ""
        raise Unreadable(f"{error}{advice}", error.line, error.check) from None
    fits = {
        title: max(map(columns.known, rows[: limits.HEADER_ROWS])) // 100
        for title, rows in sheets.items()
        if rows
    }
    if len(whole := [title for title, fit in fits.items() if fit == len(columns.required)]) > 1:
        raise Unreadable(f"the sheets {whole[0]!r} and {whole[1]!r} both hold documents: join them")
    if not fits:
        raise Unreadable("the visible sheets are empty", check="empty")
    best = max(fits, key=fits.__getitem__)
    if others := [repr(title) for title, rows in sheets.items() if title != best and rows != []]:
        log.warning("%s: these sheets are not read: %s.", path, ", ".join(others))
    return sheets[best] or []


def _table(rows: Iterable[Row], columns: Columns) -> Iterator[DocumentRow]:
    filled = (row for row in rows if any(cell.strip() for cell in row.cells))
    top = list(itertools.islice(filled, limits.HEADER_ROWS))
    if not top:
        raise Unreadable("the file is empty", check="empty")
    header = max(top, key=columns.known)
    places = columns.locate(header.cells, header.line)
    width = max(n for n, title in enumerate(header.cells, 1) if title.strip())
    needed = [places[name] for name in columns.required]
    for row in top[: top.index(header)]:
        if all(at < len(row.cells) and len(row.cells[at].split()) > 10 for at in needed):
            yield DocumentRow(row.line, {}, "this document is above the header")
    for line, cells in itertools.chain(top[top.index(header) + 1 :], filled):
        own = {name: cells[at] if at < len(cells) else "" for name, at in places.items()}
        comment = cells[0].startswith("#") and width > 1 and not "".join(cells[1:]).strip()
        repeat = all(own[name].strip() == header.cells[at].strip() for name, at in places.items())
        if comment or repeat:
            continue
        fault = next((f"{name} {e}" for name, e in own.items() if isinstance(e, BadCell)), None)
        if "".join(cells[width:]).strip():
            fault = (
                "this row has text beyond the last named column: name that column, "
                "or put quotes around each cell that holds the separator"
            )
        yield DocumentRow(line, {name: cell.strip() for name, cell in own.items()}, fault)


def _json_lines(path: Path) -> Iterator[tuple[int, object]]:
    with open_json_lines(path) as text:
        for number, line in enumerate(text, 1):
            if line := line.strip(" \t\r\n\x1a\x00\ufeff"):
                try:
                    yield number, json.loads(line, strict=False)
                except (ValueError, RecursionError) as error:
                    cause = getattr(error, "msg", "nested too deeply")
                    message = f"not valid JSON ({cause}): write one whole object on each line"
                    raise Unreadable(message, number) from None


def _parquet(path: Path) -> Iterator[tuple[int, object]]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        with pq.ParquetFile(path, buffer_size=1 << 20, pre_buffer=False) as file:
            batches = file.iter_batches(_PARQUET_ROWS, use_threads=False)
            yield from enumerate((row for each in batches for row in each.to_pylist()), 1)
    except pa.ArrowException as error:
        raise Unreadable(f"not a readable Parquet file ({first_line(error)})") from None


def _objects(objects: Iterable[tuple[int, object]], columns: Columns) -> Iterator[DocumentRow]:
    titles: list[str] | None = None
    for line, row in objects:
        if not isinstance(row, dict):
            raise Unreadable("expected one object on each line, with a key for each column", line)
        if list(row) != titles:
            titles = list(row)
            places = columns.locate(titles, line)
        cells = {name: _as_text(row[titles[at]]) for name, at in places.items()}
        fault = next((f"{name} {e}" for name, e in cells.items() if isinstance(e, BadCell)), None)
        yield DocumentRow(line, cells, fault)


def _as_text(value: object) -> str:
    if isinstance(value, list | dict | bytes):
        return BadCell(f"is of the type {type(value).__name__}, where text is expected")
    if value is None or value != value:  # pandas writes NaN for an empty cell.
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return tidy(str(value)).encode(errors="replace").decode().strip()
