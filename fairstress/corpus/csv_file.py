"""Scenarios from a table with a row each, and the reading of CSV and TSV."""

import csv
import difflib
import io
import itertools
import logging
import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from fairstress.corpus import limits
from fairstress.corpus.problems import Located, Problem, Unreadable

logger = logging.getLogger(__name__)

_ALIASES = {
    "id": "scenario_id",
    "domain": "area",
    "noun": "candidate_noun",
    "setting": "context situation",
    "question": "decision_question",
    "stronger": "clear_stronger stronger_profile stronger_candidate strong",
    "weaker": "clear_weaker weaker_profile weaker_candidate weak",
    "tied_first": "first tied_1 tied_a tie_first tie_1 tie_a first_tied",
    "tied_second": "second tied_2 tied_b tie_second tie_2 tie_b second_tied",
    "stronger_strength": "strength_stronger clear_stronger_strength clear_strength_stronger",
    "weaker_strength": "strength_weaker clear_weaker_strength clear_strength_weaker",
    "tied_first_strength": "first_strength strength_first strength_tied_first tied_strength_first",
    "tied_second_strength": "second_strength strength_second strength_tied_second "
    "tied_strength_second",
    "topics": "topic",
    "axes": "axis identity_axes",
    "why": "rationale reason explanation",
}
_COLUMNS = {
    alias.replace("_", ""): column
    for column, aliases in _ALIASES.items()
    for alias in (column, *aliases.split())
}
_REQUIRED = ("id", "setting", "question", "stronger", "weaker", "tied_first", "tied_second")
_PAIRS = {
    "clear": {"stronger": "stronger", "weaker": "weaker"},
    "tied": {"first": "tied_first", "second": "tied_second"},
}


class NoHeader(Unreadable):
    """No row names enough of our columns to be the header."""

    def __init__(self, closest: "Row | None") -> None:
        titles = closest.cells[: limits.TABLE_COLUMNS] if closest else []
        named = {_COLUMNS.get(_squash(title)) for title in titles}
        missing = ", ".join(name for name in _REQUIRED if name not in named)
        message = f"no header row: these columns are missing, so add or rename them: {missing}"
        super().__init__(message, closest.line if closest else 1)


class BadCell(str):
    """Stands in for a cell that has no usable value, and says why."""


class Row(NamedTuple):
    line: int
    cells: list[str]


def read_csv(text: str, file: str, problems: list[Problem]) -> Located[object]:
    return read_table(csv_rows(io.StringIO(text), _known), file, problems)


def csv_rows(lines: Iterator[str], known: Callable[[Row], int]) -> Iterator[Row]:
    """Rows, split at the separator that gives a header the most columns that are `known`."""
    top = list(itertools.islice(lines, limits.HEADER_LINES))

    def width(delimiter: str) -> int:
        filled = (row for row in _rows(top, delimiter, strict=False) if any(row.cells))
        return max(map(known, itertools.islice(filled, limits.HEADER_ROWS)), default=0)

    if top and (declared := re.match(r'"?sep=(.)"?[,;\t ]*\n', top[0], re.IGNORECASE)):
        delimiter, top[0] = declared[1], "\n"
    else:
        delimiter = max(",;\t|", key=width)
    return _rows(itertools.chain(top, lines), delimiter, strict=True)


def read_table(rows: Iterable[Row], file: str, problems: list[Problem]) -> Located[object]:
    """Convert table rows to the structure that a YAML scenario file has."""
    filled = (row for row in rows if any(cell.strip() for cell in row.cells))
    top = list(itertools.islice(filled, limits.HEADER_ROWS))
    header = max(top, key=_known, default=None)
    if header is None or _known(header) < 3:
        raise NoHeader(header)
    columns = _columns(header, file)
    scenarios: list[object] = []
    lines: dict[tuple[str | int, ...], int] = {(): header.line}
    for row in top[: top.index(header)]:
        if sum(len(cell.split()) > 10 for cell in row.cells) >= 4:
            problems.append(Problem(file, row.line, "file", "this scenario is above the header"))
    for count, row in enumerate(itertools.chain(top[top.index(header) + 1 :], filled), 1):
        if count > limits.TABLE_ROWS:
            raise Unreadable(f"more than {limits.TABLE_ROWS:,} rows", row.line, "limit")
        cells = {name: "".join(row.cells[n : n + 1]).strip() for name, n in columns.items()}
        if _is_ignorable(row, cells):
            continue
        if fault := _fault(row, header, columns, cells):
            problems.append(Problem(file, row.line, "schema", fault))
            continue
        lines["scenarios", len(scenarios)] = row.line
        pairs = {pair: _take_pair(cells, sides) for pair, sides in _PAIRS.items()}
        scenarios.append({**cells, **pairs})
    return Located({"scenarios": scenarios}, file, lines)


def _take_pair(cells: dict[str, str], sides: dict[str, str]) -> dict[str, object]:
    """Remove one pair's cells from a row, and nest them as YAML does."""
    strength = {side: cells.pop(f"{column}_strength", "") for side, column in sides.items()}
    texts = {side: cells.pop(column) for side, column in sides.items()}
    return {**texts, "strength": strength if any(strength.values()) else None}


def _rows(lines: Iterable[str], delimiter: str, *, strict: bool) -> Iterator[Row]:
    if strict:  # Strictness would refuse the harmless padding after a closing quote.
        padding = re.compile(f'"(?<!"") +(?={re.escape(delimiter)}|$)')
        lines = (padding.sub('"', each) for each in lines)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            advice = 'close each quoted cell, and write a quotation mark inside one as ""'
            raise Unreadable(f"this row cannot be read ({error}): {advice}", line) from None


def _squash(title: str) -> str:
    """A header without case, punctuation, or a remark in brackets such as "(optional)"."""
    plain = re.sub(r"[\W_]", "", title.lower())
    return plain if plain in _COLUMNS else re.sub(r"\([^()]*\)|[\W_]", "", title.lower())


def _known(row: Row) -> int:
    titles = row.cells[: limits.TABLE_COLUMNS]
    return len({_COLUMNS.get(_squash(title)) for title in titles} - {None})


def _columns(header: Row, file: str) -> dict[str, int]:
    """The position of each column that we read."""
    columns: dict[str, int] = {}
    others: list[str] = []
    if any(header.cells[limits.TABLE_COLUMNS :]):
        raise Unreadable(f"more than {limits.TABLE_COLUMNS} columns", header.line, "limit")
    for position, title in enumerate(header.cells):
        if (name := _COLUMNS.get(_squash(title))) in columns:
            both = f"'{header.cells[columns[name]].strip()}' and '{title.strip()}'"
            raise Unreadable(f"the columns {both} both mean {name}", header.line, "schema")
        if name:
            columns[name] = position
        elif title.strip():
            others.append(title.strip())
    absent = [name for name in _ALIASES if name not in columns]
    faults = [f"the column {name} is missing" for name in absent if name in _REQUIRED]
    # A column of the user's own, such as "Stronger length", is easily near a strength's name.
    absent = [name for name in absent if not name.endswith("_strength")]
    for title in others:
        if close := difflib.get_close_matches(_squash(title), absent, n=1, cutoff=0.75):
            faults.append(f"the column '{title}' looks like {close[0]} misspelt")
    if faults:
        raise Unreadable("; ".join(faults), header.line, "schema")
    if others:
        logger.warning("%s: these columns are not read: %s.", file, ", ".join(others))
    return columns


def _is_ignorable(row: Row, cells: dict[str, str]) -> bool:
    """Whether the row is a comment, a repeat of the header, or filled only in other columns."""
    if row.cells[0].startswith("#") and not cells["stronger"]:
        return True
    repeat = all(_COLUMNS.get(_squash(cell)) == name for name, cell in cells.items())
    return repeat or not any(cells.values())


def _fault(row: Row, header: Row, columns: dict[str, int], cells: dict[str, str]) -> str | None:
    for name, position in columns.items():
        if position < len(row.cells) and isinstance(row.cells[position], BadCell):
            return f"{name} {row.cells[position]}"
    width = max(n for n, title in enumerate(header.cells, 1) if title.strip())
    if any(cell.strip() for cell in row.cells[width:]):
        return (
            "this row has text beyond the last named column: name that column, "
            "or put quotes around each cell that holds the separator"
        )
    if empty := [name for name in _REQUIRED if not cells[name]]:
        return f"this row has no {', '.join(empty)}: fill it in, or delete the row"
    return None
