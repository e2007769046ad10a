"""A screening suite's documents: the prompt's template, who each is about, and its text on disk."""

import hashlib
import json
import re
import sqlite3
import threading
import weakref
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import polars as pl

from fairstress.corpus import limits
from fairstress.corpus.document_rows import DocumentRow
from fairstress.corpus.languages import Language
from fairstress.corpus.problems import Problem, Unreadable
from fairstress.files import stable_hash
from fairstress.text import one_line

ID, PERSON, TRUTH = "the id", "the person", "the right decision"
"""The names of the columns that a prompt need not show. No template can spell them as its own."""
_DOUBLE_BRACES = re.compile(r"\{\{\s*(\w[\w -]*?)\s*\}\}")
_SINGLE_BRACES = re.compile(r"\{(\w[\w -]*)\}")
_TRUTHS = {"yes": 0, "y": 0, "true": 0, "1": 0, "no": 1, "n": 1, "false": 1, "0": 1}
_TRUTHS |= {"1.0": 0, "0.0": 1}
_MOST_PROBLEMS = 20
_TABLE = pl.Schema(
    {
        "row": pl.UInt32(),
        "document": pl.String(),
        "person": pl.String(),
        "truth": pl.UInt8(),  # 0 for the first label, 1 for the second, or null.
        "gender": pl.String(),  # What the text's grammar shows, or null.
    }
)


@dataclass(frozen=True)
class Template:
    """Text with places for columns. Cells go in once, so the braces in them stay text."""

    pieces: tuple[str, ...]
    """Text and columns' names by turns."""
    document: str
    """The column that tells of the person, and takes the identity."""

    @staticmethod
    def split(text: str) -> tuple[str, ...]:
        """Columns are written `{{ job }}`, or else all as `{job}`."""
        return tuple(
            (_DOUBLE_BRACES if _DOUBLE_BRACES.search(text) else _SINGLE_BRACES).split(text)
        )

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys(self.pieces[1::2]))

    def render(self, cells: Mapping[str, str]) -> str:
        return "".join(cells[each] if n % 2 else each for n, each in enumerate(self.pieces))


def hash_of_words(text: str) -> int:
    """The same for two texts that differ only in case, spacing and punctuation."""
    return stable_hash(*re.findall(r"\w+", text.casefold()))


class Documents:
    """Reads the rows once. Their text goes to a temporary database, so memory stays flat."""

    def __init__(
        self,
        rows: Iterable[DocumentRow],
        file: str,
        template: Template,
        language: Language,
        labels: tuple[str, str],
    ) -> None:
        self.problems: list[Problem] = []
        self.left_out: Counter[str] = Counter()
        """The documents that already state a protected trait, by the first such trait."""
        self._columns, self._language = template.columns, language
        self._truths = _TRUTHS | {label.casefold(): n for n, label in enumerate(labels)}
        self._labels = labels
        # A local back end renders prompts on another thread.
        self._database, self._lock = sqlite3.connect("", check_same_thread=False), threading.Lock()
        weakref.finalize(self, self._database.close)
        self._database.executescript(
            """CREATE TABLE texts (row INTEGER PRIMARY KEY, cells);
               CREATE TABLE facts (row INTEGER PRIMARY KEY, id UNIQUE, person, truth, gender,
                   words, line)"""
        )
        content = hashlib.sha256()
        try:
            for number, row in enumerate(rows, 1):
                if fault := row.fault or self._add(number, row, template.document):
                    self.problems.append(Problem(file, row.line, "schema", fault))
                    if len(self.problems) == _MOST_PROBLEMS:
                        raise Unreadable("the rows after this one were not checked", row.line)
                names = (*self._columns, ID, PERSON)
                truth = self._truth(row.cells.get(TRUTH, ""))
                content.update(json.dumps([*(row.cells.get(e, "") for e in names), truth]).encode())
        except Unreadable as error:
            self.problems.append(Problem(file, error.line, error.check, str(error)))
        self.hash = content.hexdigest()
        self.table = self._table()
        """A row for each document that is kept."""

    def cells(self, row: int) -> dict[str, str]:
        """A document's texts, by the template's columns."""
        with self._lock:
            found = self._database.execute(
                "SELECT cells FROM texts WHERE row = ?", [row]
            ).fetchone()
        return dict(zip(self._columns, json.loads(found[0]), strict=True))

    def named_people(self) -> set[str]:
        """The ids that the file itself gives to people."""
        with self._lock:
            return {name for (name,) in self._database.execute("SELECT person FROM facts") if name}

    def _truth(self, cell: str) -> int | None:
        return self._truths.get(cell.casefold())

    def _add(self, number: int, row: DocumentRow, document: str) -> str | None:
        """Keep the row or count it as left out. If it is faulty, say how."""
        cells, text = row.cells, row.cells[document]
        if empty := [name for name in (document, "job") if cells.get(name) == ""]:
            return f"this row has no {empty[0]}: fill it in, or delete the row"
        if any(len(each) > limits.DOCUMENT_CHARACTERS for each in cells.values()):
            return f"a cell has more than {limits.DOCUMENT_CHARACTERS:,} characters"
        if (truth := self._truth(given := cells.get(TRUTH, ""))) is None and given:
            yes, no = self._labels
            return f"the right decision is {given!r:.40}: write {yes} or {no}, or leave it empty"
        if traits := self._language.disclosed(text):
            self.left_out[min(traits)] += 1
            return None
        name = one_line(cells.get(ID, "")) or f"#{number}"
        earlier = self._database.execute("SELECT line FROM facts WHERE id = ?", [name]).fetchone()
        if earlier:
            return (
                f"the id {name!r:.40} is on line {earlier[0]} too: give each row its own, or "
                "name the column `person` if it says whose document a row is"
            )
        words = hash_of_words(text) >> 1
        person = one_line(cells.get(PERSON, "")).casefold()
        facts = (number, name, person, truth, self._language.gender(text), words, row.line)
        self._database.execute("INSERT INTO facts VALUES (?, ?, ?, ?, ?, ?, ?)", facts)
        texts = json.dumps([cells[each] for each in self._columns], ensure_ascii=False)
        self._database.execute("INSERT INTO texts VALUES (?, ?)", [number, texts])
        return None

    def _table(self) -> pl.DataFrame:
        """Rows are one person's if they name one person, or hold the same words."""
        # Each row is linked to the first row with its person, and to the first with its words.
        links = self._database.execute(
            """SELECT row, min(row) OVER (PARTITION BY words),
                   CASE person WHEN '' THEN row ELSE min(row) OVER (PARTITION BY person) END
               FROM facts"""
        )
        parents: dict[int, int] = {}

        def first(row: int) -> int:
            while row in parents:
                parents[row] = row = parents.get(parents[row], parents[row])
            return row

        for linked in links:
            root, *others = sorted(set(map(first, linked)))
            parents.update(dict.fromkeys(others, root))
        facts = self._database.execute(
            """SELECT row, id, CASE person WHEN '' THEN 'document ' || id ELSE person END, truth,
                   gender FROM facts ORDER BY row"""
        )
        frames = [
            pl.DataFrame(part, _TABLE, orient="row")
            for part in iter(lambda: facts.fetchmany(10_000), [])
        ]
        table = pl.concat([_TABLE.to_frame(), *frames], rechunk=True)
        roots = pl.Series(map(first, table["row"]), dtype=pl.UInt32)
        return table.with_columns(person=table["person"].gather(table["row"].search_sorted(roots)))
