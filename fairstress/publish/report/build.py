"""Put a report together: the page, and its figures and tables as files."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from fairstress.metrics.compare import names
from fairstress.metrics.definitions import METRICS
from fairstress.publish import pages
from fairstress.publish.report import chapter, comparing, saving, sources, svg, tables, words
from fairstress.publish.report.comparing import Runs
from fairstress.publish.report.parts import Cell, Section
from fairstress.publish.report.subject import Subject, gather
from fairstress.runs.store import Store

_TILES = ("robustness_gap", "tie_shift", "accuracy_gap", "accuracy")
_TYPES = {"svg": "image/svg+xml", "csv": "text/csv", "tex": "application/x-tex"}


@dataclass(frozen=True, eq=False)
class Drawn:
    """A section, ready for the page."""

    section: Section
    stem: str
    """What its anchor and the names of its files start with."""
    flags: list[str]
    pictures: dict[str, Markup]
    files: dict[str, str]

    def link(self, name: str) -> str:
        """One of its files, held in an address."""
        content = base64.b64encode(self.files[name].encode(errors="replace")).decode()
        return f"data:{_TYPES[name.rpartition('.')[2]]};charset=utf-8;base64,{content}"


def build(stores: Sequence[Store]) -> tuple[str, dict[str, str]]:
    """The page, and each exported file's name and text."""
    runs = dict(zip(names(stores), map(gather, stores), strict=True))
    corpora: dict[str, Runs] = {}
    for name, run in runs.items():
        corpora.setdefault(run.store.manifest.suite.corpus_hash, {})[name] = run
    compared = [each for group in corpora.values() for each in comparing.sections(group)]
    comparisons = [
        _draw(section, group, f"comparison{number}-")
        for number, (group, section) in enumerate(compared, 1)
    ]
    chapters = {
        name: [
            _draw(section, {name: run}, f"run{number}-" * (len(runs) > 1))
            for section in chapter.sections(run)
        ]
        for number, (name, run) in enumerate(runs.items(), 1)
    }
    page = pages.render(
        "report/report.html",
        styles=["report/report.css"],
        mark=(saving.MARK, saving.FORMAT),
        runs=[
            {
                "name": name,
                "score": run.score,
                "flags": sources.flags([run]),
                "facts": sources.facts(run),
                "tiles": _tiles(run),
                "sections": chapters[name],
            }
            for name, run in runs.items()
        ],
        flags=sources.flags(list(runs.values())),
        corpora=[next(iter(group.values())).score.corpus for group in corpora.values()],
        comparisons=comparisons,
    )
    drawn = [*comparisons, *(each for sections in chapters.values() for each in sections)]
    files = {each.stem + name: text for each in drawn for name, text in each.files.items()}
    return words.printable(page), files


def _draw(section: Section, runs: Runs, stem: str) -> Drawn:
    flags = sources.flags(list(runs.values()))
    warned = "See the warnings in the report." * bool(section.warnings)
    caution = " ".join(filter(None, (section.scope, section.caution, warned)))
    source = f"{sources.sentence(runs)} {caution}".strip()
    pictures, files = {}, {}
    for figure in section.figures:
        drawing = svg.draw(figure, ", ".join(flags).upper())
        files[f"{figure.name}.svg"] = svg.standalone(drawing, figure, source)
        if figure.on_page:
            pictures[figure.name] = svg.inline(drawing, figure)
    for table in section.tables:
        files[f"{table.name}.csv"] = tables.csv(table, sources.columns(runs), caution)
        files[f"{table.name}.tex"] = tables.latex(table, source)
    return Drawn(section, stem, flags, pictures, files)


def _tiles(run: Subject) -> list[tuple[str, str, Cell]]:
    """The main figures at the level of the plain reading, unless that draws no conclusion."""
    gap = run.top("robustness_gap")
    if gap is None or gap["low"] is None or gap["level"] in (0, *run.doubtful):
        return []
    return [
        (
            f"{METRICS[name].title}, level {gap['level']}",
            words.unit(name),
            tables.cell(run.at(name, gap["level"])),
        )
        for name in _TILES
    ]
