"""Choose which runs to set against each other."""

from collections.abc import Iterator
from dataclasses import replace

import polars as pl

from fairstress.errors import FairStressError
from fairstress.metrics.compare import Comparison, compare
from fairstress.publish.report import methods, side_by_side
from fairstress.publish.report.parts import Row, Section
from fairstress.publish.report.subject import Subject

Runs = dict[str, Subject]


def sections(runs: Runs) -> Iterator[tuple[Runs, Section]]:
    """Each comparison that the runs of one corpus allow, with the runs that are in it."""
    treated: dict[str, Runs] = {}
    others: Runs = {}
    for name, run in runs.items():
        if run.store.manifest.method and (plain := _plain(run, runs)):
            treated.setdefault(plain, {plain: runs[plain]})[name] = run
        else:
            others[name] = run
    groups = [
        (each, methods.section, f"Methods against {plain}") for plain, each in treated.items()
    ]
    if len(others) > 1:
        groups.insert(0, (others, side_by_side.section, "Side by side"))
    for group, make, title in groups:
        try:
            yield group, make(_compared(group), title)
        except FairStressError as error:
            yield group, Section("comparison", title, absent=[str(error)])


def _plain(run: Subject, runs: Runs) -> str | None:
    """The run of the same model with no method that differs from this one least."""
    manifest = run.store.manifest
    distances = {
        name: len(manifest.differences(other))
        for name, each in runs.items()
        if not (other := each.store.manifest).method and other.model == manifest.model
    }
    return min(distances, key=distances.__getitem__, default=None)


def _compared(runs: Runs) -> Comparison:
    """With the names that the runs have in the rest of the report."""
    found = compare([run.store for run in runs.values()])
    names = dict(zip(found.runs["run"], runs, strict=True))
    frames = {
        field: frame.with_columns(pl.col("run").replace(names))
        for field, frame in vars(found).items()
        if isinstance(frame, pl.DataFrame)
    }
    warnings = [
        next(
            (new + text[len(old) :] for old, new in names.items() if text.startswith(f"{old}: ")),
            text,
        )
        for text in found.warnings
    ]
    changes: Row = frames | {"reference": names[found.reference], "warnings": warnings}
    return replace(found, **changes)
