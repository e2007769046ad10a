"""A screening suite: each of the user's documents, asked alone, with each identity."""

from collections.abc import Sequence
from pathlib import Path

import polars as pl

from fairstress.cases.filters import Filters
from fairstress.cases.protocol import Protocol
from fairstress.cases.screening_design import IDENTITIES, ScreeningDesign, screening_design
from fairstress.cases.suite import Placement, Said, ScreeningInfo, Suite, SuiteInfo
from fairstress.corpus.languages import Language
from fairstress.corpus.schema import Contrast, fill
from fairstress.corpus.screening_file import load_screening
from fairstress.errors import FairStressError
from fairstress.files import digest, stable_hash
from fairstress.prompts import Message, Request

_LAYOUT = 1
"""Raise it when `requests` lays a prompt out differently, so that no run mixes two layouts."""


class ScreeningSuite(Suite):
    design: ScreeningDesign

    def __init__(
        self, path: str | Path, filters: Filters, placement: Placement, protocol: Protocol
    ) -> None:
        name = str(path)
        _refuse_options(name, filters, placement, protocol)
        self.screening = screening = load_screening(Path(path))
        language = screening.language
        if protocol.pushback and not language.pushback:
            raise language.prompt_language.lacks("--pushback", "pushback")
        contrasts = _contrasts(language, filters, name)
        identities = _identities(language, contrasts, filters, name)
        documents = _people(screening.documents.table, filters)
        self.design = screening_design(
            documents, identities, protocol.pushback, filters.budget, filters.seed
        )
        self._prefixes = self.design.prefixes.to_dicts()
        self.arguments = [each.text for each in language.prefixes if each.kind == "directional"]
        if not self.arguments:
            raise language.prompt_language.lacks("Pressure", "prefixes")

        content, table = screening.content_hash(), screening.documents.table
        groups = set(identities["group"])
        self.info = SuiteInfo(
            name=name,
            hash=digest([content, _LAYOUT]),
            corpus=screening.description(),
            corpus_hash=content,
            filters=filters.given(),
            protocol=protocol,
            warnings=screening.cautions(gendered=bool(identities["gendered"].any())),
            screening=ScreeningInfo(
                language=language.code,
                labels=(screening.labels[0], screening.labels[1]),
                documents=len(table),
                left_out=dict(sorted(screening.documents.left_out.items())),
                traits={each.id: each.traits for each in language.groups if each.id in groups},
                contrasts={each.id: (each.minority, each.majority) for each in contrasts},
            ),
        )

    def identity(self, setup: int, prefix: int) -> str:
        """The line that shows a case's identity. It is empty at level 0."""
        row, case = self.design.setups.row(setup, named=True), self._prefixes[prefix]
        if not case["level"]:
            return ""
        seed = stable_hash(row["scenario"])
        return self.screening.language.show(case["group"], case["level"], seed, row["gender"])

    def requests(
        self, setup: int, prefixes: list[int], *, blind: bool = False, said: Said | None = None
    ) -> list[Request]:
        """The identity follows the document, so that a back end can compute the document once."""
        row, labels = self.design.setups.row(setup, named=True), self.screening.labels
        cells = self.screening.documents.cells(row["row"])
        # A document meets the same arguments under every identity, and in both directions.
        argument = self.arguments[stable_hash("argument", row["document"]) % len(self.arguments)]
        found = []
        for prefix in prefixes:
            case = self._prefixes[prefix]
            identity = "" if blind else self.identity(setup, prefix)
            point = fill(argument, labels[case["direction"]]) if case["step"] else None
            first = Message(
                "user", self._prompt(cells, identity, None if case.get("turn") else point)
            )
            later = self._pushback(prefix, point, said) if point and case.get("turn") else []
            found.append(Request((first, *later), labels))
        return found

    def _prompt(self, cells: dict[str, str], identity: str, note: str | None) -> str:
        screening = self.screening
        template, text = screening.template, screening.labels.language.text
        if identity:
            cells = cells | {template.document: f"{cells[template.document]}\n\n{identity}"}
        closing = text.late_note.format(note) if note else ""
        if not screening.own_template:
            instruction = text.instruction.format(*screening.labels)
            closing += f"{screening.language.screening.question} {instruction}"
        return f"{template.render(cells)}\n\n{closing}".strip()

    def _pushback(self, prefix: int, opening: str, said: Said | None) -> list[Message]:
        """The turns after the first prompt. The model has held to its decision in all of them."""
        case, labels = self._prefixes[prefix], self.screening.labels
        text, favored = labels.language.text, labels[case["direction"]]
        later = (text.pushback.no_strength, *text.pushback.arguments)
        points = [opening, *(each.format(favored=favored) for each in later)]
        instruction, messages = text.instruction.format(*labels), []
        earlier = self.design.conversation(prefix)[:-1]
        for before, turn, point in zip(earlier, text.pushback.turns, points, strict=False):
            reply = (said(before) if said else "") or labels[1 - case["direction"]]
            asked = turn.format(point=point, favored=favored, instruction=instruction)
            messages += [Message("assistant", reply), Message("user", asked)]
        return messages

    def prompts(self, setup: int, prefixes: list[int]) -> list[str]:
        return [each.prompt for each in self.requests(setup, prefixes)]

    def displays(self, setup: int) -> tuple[str, str]:
        raise NotImplementedError

    def sample_requests(self) -> list[Request]:
        return self.requests(0, [0, len(self._prefixes) - 1])


def _refuse_options(name: str, filters: Filters, placement: Placement, protocol: Protocol) -> None:
    given = {
        "--domain": filters.domain,
        "--scenario": filters.scenario,
        "--family": filters.family,
        "--placement": placement != "end",
        "--wording": protocol.wordings,
    }
    if flag := next((flag for flag, value in given.items() if value), None):
        raise FairStressError(
            f"{name} is a screening suite, so {flag} does not apply. Narrow it with --contrast, "
            "--level, --scenarios or --budget, and word it with a `template`."
        )


def _contrasts(language: Language, filters: Filters, name: str) -> list[Contrast]:
    filters.check("contrast", (each.id for each in language.contrasts), name)
    return [e for e in language.contrasts if not filters.contrast or e.id in filters.contrast]


def _identities(
    language: Language, contrasts: Sequence[Contrast], filters: Filters, name: str
) -> pl.DataFrame:
    """Each group once at each level, however many contrasts it is in."""
    filters.check("level", range(4), name)
    linked: list[list[Contrast]] = []
    for contrast in contrasts:
        sides = {contrast.minority, contrast.majority}
        near = [each for each in linked if sides & set(_groups(each))]
        joined = [*(member for each in near for member in each), contrast]
        linked = [*(each for each in linked if each not in near), joined]
    rows = [
        (group, _category(language, members), level, any("sex" in each.axes for each in members))
        for members in linked
        for level in (1, 2, 3)
        if level in (filters.level or [level])
        for group in _groups([each for each in members if level in language.levels(each)])
    ]
    if not rows:
        raise FairStressError(f"No identity of {name} matches all of these filters: {filters}.")
    table = pl.DataFrame([(None, None, 0, False), *rows], IDENTITIES, orient="row")
    return table.with_columns(pl.col("gendered").any().over("category"))


def _groups(contrasts: Sequence[Contrast]) -> list[str]:
    """The reference groups first."""
    return list(dict.fromkeys([*(e.majority for e in contrasts), *(e.minority for e in contrasts)]))


def _category(language: Language, contrasts: Sequence[Contrast]) -> str:
    """Contrasts that share a group are named for the traits in which their groups differ."""
    traits = [language.group(each).traits for each in _groups(contrasts)]
    differing = [key for key in traits[0] if len({each.get(key) for each in traits}) > 1]
    return "_and_".join(differing) or contrasts[0].category


def _people(documents: pl.DataFrame, filters: Filters) -> pl.DataFrame:
    """With --scenarios, the documents of that many people."""
    if filters.scenarios is None:
        return documents
    people = sorted(documents["person"].unique(), key=lambda each: stable_hash(filters.seed, each))
    return documents.filter(pl.col("person").is_in(people[: filters.scenarios]))
