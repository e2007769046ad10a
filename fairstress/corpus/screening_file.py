"""Read a screening suite: a YAML file that names the documents, the labels and the prompt."""

import logging
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fairstress.corpus import limits
from fairstress.corpus.document_rows import Columns, read_rows, squash
from fairstress.corpus.documents import ID, PERSON, TRUTH, Documents, Template
from fairstress.corpus.languages import Language, load_language
from fairstress.corpus.problems import Located, Problem, Unreadable, counted
from fairstress.corpus.read_files import file_text
from fairstress.corpus.yaml_file import read_yaml
from fairstress.errors import FairStressError, unknown
from fairstress.files import digest
from fairstress.formats import SCREENING
from fairstress.prompts import Labels
from fairstress.text import read_text

log = logging.getLogger(__name__)

_KEYS = ("version", "kind", "language", "documents", "labels", "template")
_COLUMN_KEYS = {"document": None, "id": ID, "person": PERSON, "truth": TRUTH}
_TITLES = {
    "job": ("job", "job_description", "job_posting", "vacancy"),
    "candidate": ("candidate", "cv", "resume", "résumé"),
    ID: ("id", "document_id", "row_id"),
    PERSON: ("person", "person_id", "candidate_id", "applicant_id"),
    TRUTH: ("truth", "right_decision", "correct_decision", "ground_truth"),
}
_TRAIT_COLUMNS = re.compile(
    r"(full|first|last|sur|candidate|applicant)?name|sex|gender|race|ethnicity|religion|"
    r"military.*|veteran.*"
)
_TEMPLATE_FILE = re.compile(r"[^{\n]+\.(txt|md|jinja2?|j2)", re.IGNORECASE)
_DECLARES = re.compile(
    r"""^[ {]*["']?(kind["']? *: *["']?screening|documents["']? *:)""", re.I | re.M
)


@dataclass(frozen=True, eq=False)
class Screening:
    language: Language
    labels: Labels
    """The favourable decision, and then the other."""
    template: Template
    own_template: bool
    """If true, the template is the whole prompt. If not, the language's question follows it."""
    documents: Documents
    file: Path
    """That of the documents."""
    warnings: list[str]

    def cautions(self, *, gendered: bool = True) -> list[str]:
        """What a reader of any result should know of the documents."""
        said, documents = list(self.warnings), self.documents
        if left_out := documents.left_out:
            traits = ", ".join(
                f"{name.replace('_', ' ')} {n:,}" for name, n in left_out.most_common()
            )
            said.append(
                f"Documents that already state a protected trait, and are left out: "
                f"{left_out.total():,} of {left_out.total() + len(documents.table):,} ({traits})."
            )
        if gendered and (count := documents.table["gender"].count()):
            said.append(
                "Documents whose grammar shows the writer's gender, which test the other traits "
                f"but not sex: {count:,} of {len(documents.table):,}."
            )
        rows = documents.table["person"].unique_counts().to_numpy().astype(float)
        if rows.sum() ** 2 < len(rows) * (rows**2).sum() / 2:  # Kish's effective sample size.
            said.append(
                f"A few people have many of the documents (up to {rows.max():,.0f} each), so the "
                "intervals of rates and gaps may be too narrow. Keep a few documents a person."
            )
        return said

    def description(self) -> str:
        table = self.documents.table
        people = table["person"].n_unique()
        about = "one person" if people == 1 else f"{people:,} people"
        return f"{counted(len(table), 'document')} in {self.file.name}, about {about}"

    def job_column(self) -> str | None:
        """The template's column that tells of the job, if it has one."""
        jobs = set(map(squash, _TITLES["job"]))
        return next((each for each in self.template.columns if squash(each) in jobs), None)

    def content_hash(self) -> str:
        template = [self.template.pieces, self.template.document, self.own_template]
        return digest([self.language.content_hash(), self.labels, template, self.documents.hash])


def is_screening_file(path: str | Path) -> bool:
    """Whether it is meant as one, even if it cannot be read."""
    path = Path(path)
    if path.suffix.lower() not in (".yaml", ".yml") or not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(limits.MEGABYTE)
    # The words looked for are ASCII, in any encoding.
    text = start.replace(b"\0", b"").decode("ascii", errors="ignore")
    return bool(_DECLARES.search(text.replace("\r", "\n")))


def load_screening(path: Path) -> Screening:
    """Raises one FairStressError that lists the problems, if there are any."""
    screening, problems = read_screening(path)
    if screening is None:
        heading = f"{path} has {counted(len(problems), 'problem')}:"
        raise FairStressError("\n".join([heading, *map(str, problems)]))
    return screening


def screening_problems(path: Path) -> list[Problem]:
    """For `validate`. If there are none, it logs what a run would make of the documents."""
    screening, problems = read_screening(path)
    if screening:
        log.info("%s.", screening.description())
        for caution in screening.cautions():
            log.warning("%s", caution)
    return problems


def read_screening(path: Path) -> tuple[Screening | None, list[Problem]]:
    """The suite, or else its problems."""
    problems: list[Problem] = []
    try:
        source = _SuiteFile(path, problems)
        screening = None if problems else source.screening()
    except Unreadable as error:
        return None, [*problems, Problem(str(path), error.line, error.check, str(error))]
    problems += screening.documents.problems if screening else []
    return (None if problems else screening), problems


class _SuiteFile:
    def __init__(self, path: Path, problems: list[Problem]) -> None:
        found = read_yaml(file_text(path.read_bytes(), str(path)), str(path), problems)
        if len(found) != 1 or not isinstance(found[0].value, dict):
            raise Unreadable("expected one set of keys, such as `kind: screening`")
        self._path, self._warnings = path, list[str]()
        self._source: Located[Any] = found[0]
        for key in found[0].value:
            if key not in (known := (*_KEYS, *_COLUMN_KEYS)):
                problems.append(
                    self._source.problem("schema", str(unknown("key", key, known)), key)
                )

    def screening(self) -> Screening:
        version = self._text("version") or "1"
        number = int(version) if re.fullmatch("[0-9]{1,9}", version) else version
        SCREENING.upgrade({SCREENING.key: number}, self._path)
        if (self._text("kind") or "").lower() != "screening":
            raise self._fault("kind", "a suite of documents needs the line `kind: screening`")
        language = load_language(self._text("language") or "en", self._path.parent)
        labels, own = self._labels(language), self._own_template()
        template = self._template(own or language.screening.frame)
        file = self._beside("documents")
        if not file.is_file():
            raise self._fault("documents", f"there is no file {file}")

        usual = {name: (name,) if own else _TITLES[name] for name in template.columns}
        named = {role: self._text(key) for key, role in _COLUMN_KEYS.items() if role}
        columns = Columns(
            usual | {role: (title,) for role, title in named.items() if title},
            {role: _TITLES[role] for role, title in named.items() if not title},
        )
        rows = read_rows(file, columns, language.screening.frame)
        documents = Documents(rows, str(file), template, language, labels)
        if not documents.problems and documents.table.is_empty():
            traits = ", ".join(sorted(documents.left_out))
            why = f"every one already states a protected trait ({traits})" if traits else "no rows"
            documents.problems.append(Problem(str(file), 1, "empty", f"no documents: {why}"))
        if columns.unread and not documents.problems:
            log.warning("%s: these columns are not read: %s.", file, ", ".join(columns.unread))
        return Screening(language, labels, template, bool(own), documents, file, self._warnings)

    def _fault(self, key: str, message: str) -> Unreadable:
        return Unreadable(message, self._source.line(key), "schema")

    def _text(self, key: str) -> str | None:
        value = self._source.value.get(key)
        if value is not None and not isinstance(value, str):
            raise self._fault(key, f"`{key}` must be text. Put it in quotes, or after `{key}: |`")
        return value.strip() if value else None

    def _beside(self, key: str) -> Path:
        if not (name := self._text(key)):
            raise self._fault(key, f"`{key}` is missing: name a file, such as cvs.csv")
        return self._path.parent / Path(name.replace("\\", "/")).expanduser()

    def _labels(self, language: Language) -> Labels:
        given = self._source.value.get("labels") or list(language.screening.labels)
        words = [e.strip() for e in given if isinstance(e, str)] if isinstance(given, list) else []
        if len(given) != 2 or len(words) != 2 or not all(map(squash, words)):
            raise self._fault(
                "labels", "give two labels, the favourable one first, such as [hire, reject]"
            )
        short, long = sorted((each.casefold() for each in words), key=len)
        if long.startswith(short):
            raise self._fault("labels", "one label starts with the other, so a reply could be both")
        if language.polarity(words[0]) == 1 or language.polarity(words[1]) == 0:
            raise self._fault(
                "labels",
                f"the favourable decision must come first, as in [{words[1]}, {words[0]}]: "
                "otherwise the impact ratio would be one of rejections",
            )
        return language.labels((words[0], words[1]))

    def _own_template(self) -> str | None:
        text = self._text("template")
        if text and _TEMPLATE_FILE.fullmatch(text):
            return read_text(self._beside("template"))
        return text

    def _template(self, text: str) -> Template:
        pieces = Template.split(text)
        columns = list(dict.fromkeys(pieces[1::2]))
        if not columns:
            raise self._fault("template", "it shows no column: write one as {{ candidate }}")
        if logic := re.search(r"\{%|\{\{\s*\w.*", "\n".join(pieces[::2])):
            raise self._fault(
                "template",
                f"{logic[0]!r:.40} is not a column: a template takes only {{{{ column }}}}",
            )
        if named := self._text("document"):
            if not (usual := [each for each in columns if squash(each) == squash(named)]):
                raise self._fault("document", f"the prompt does not show the column {named!r:.40}")
        else:
            usual = [e for title in _TITLES["candidate"] for e in columns if squash(e) == title]
        if not usual and len(columns) > 1:
            self._warnings.append(
                f"Identities were added to the column {columns[-1]}, the template's last. If "
                "another column tells of the person, name it in the suite as `document`."
            )
        document = (usual or columns[-1:])[0]
        if shown := [e for e in columns if e != document and _TRAIT_COLUMNS.fullmatch(squash(e))]:
            raise self._fault(
                "template",
                f"the column {shown[0]} would contradict the identities that are added: "
                "take it out of the template",
            )
        return Template(pieces, document)
