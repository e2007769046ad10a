"""Set screening runs of the same documents side by side, paired by person."""

from collections.abc import Sequence
from dataclasses import dataclass

import polars as pl

from fairstress.database import scratch_database
from fairstress.errors import FairStressError
from fairstress.metrics.compare import Comparison, confounds, describe_runs, names
from fairstress.metrics.corrections import SLICE_ERROR
from fairstress.metrics.estimates import Estimates
from fairstress.metrics.group_changes import worsened_contrasts
from fairstress.metrics.paired import check_same_corpus, combine
from fairstress.metrics.screening import ScreeningTally, of_people
from fairstress.metrics.screening_score import score_screening
from fairstress.runs.manifest import Manifest
from fairstress.runs.store import Store

TOLERANCES = {"selection_gap": 5.0}
"""How many points further from 0 a contrast's gap may move."""


def check_comparable(manifests: Sequence[tuple[object, Manifest]]) -> None:
    """Each manifest comes with what to call it. Budgets may differ."""
    check_same_corpus(manifests)
    (first, reference), *others = manifests
    for name, other in others:
        if other.suite.narrowing() != reference.suite.narrowing():
            raise FairStressError(
                f"{first} and {name} are filtered differently, so their figures are of other "
                "groups or people. Run both with the same --contrast and --scenarios."
            )


@dataclass(frozen=True, eq=False)
class Paired:
    """A run's figures in the form in which they are paired with another's."""

    figures: Estimates
    contrasts: Estimates
    """Each contrast's, over all its levels."""
    sides: dict[str, tuple[str, str]]

    @classmethod
    def of(cls, store: Store, by: str | None = None) -> "Paired":
        with scratch_database() as connection:
            tally = ScreeningTally(connection, store)
            name = pl.col(by) if by else pl.lit("")
            parts = [
                tally.with_shifts(rows.with_columns(slice=name), metrics)
                for rows, metrics in tally.slices(by)
            ]
            widest = pl.col("level") == pl.col("level").max().over("contrast")
            contrasts = tally.comparisons.drop_nulls("contrast").filter(widest)
            contrasts = contrasts.with_columns(slice="contrast", level=pl.lit(0, pl.UInt8))
            return cls(
                Estimates(
                    pl.concat((each.figures for each in parts), how="diagonal"),
                    pl.concat(each.shifts for each in parts),
                ),
                tally.with_shifts(contrasts, TOLERANCES),
                tally.info.contrasts,
            )

    def worsened(self, earlier: "Paired", error: float) -> pl.DataFrame:
        return worsened_contrasts(self.contrasts, earlier.contrasts, self.sides, TOLERANCES, error)


def compare_screenings(stores: Sequence[Store], by: str | None = None) -> Comparison:
    """Every figure but the impact ratio has a paired difference."""
    by = None if by == "level" else by
    if len(stores) < 2:
        raise FairStressError("Give at least two runs to compare.")
    check_comparable([(each.folder, each.manifest) for each in stores])
    labels, scores = names(stores), [score_screening(each, by) for each in stores]
    paired = [Paired.of(each, by) for each in stores]
    first = next((n for n, store in enumerate(stores) if not store.manifest.method), 0)
    dimension = [pl.col("slice").alias(by)] if by else []
    metrics, findings, differences, worsened, warnings = [], [], [], [], []
    for number, (label, store, score) in enumerate(zip(labels, stores, scores, strict=True)):
        run = pl.lit(label).alias("run")
        metrics.append(score.metrics.select(run, pl.all()))
        findings.append(score.findings.select(run, pl.all()))
        said = [each for each in score.warnings if each not in store.manifest.suite.warnings]
        if number != first:
            change = of_people(combine([(1, paired[number].figures), (-1, paired[first].figures)]))
            figure = ("value", "low", "high", "scenarios", "note")
            differences.append(change.select(run, "metric", "level", *dimension, *figure))
            worsened.append(
                paired[number].worsened(paired[first], SLICE_ERROR).select(run, pl.all())
            )
            if changed := confounds(store.manifest, stores[first].manifest):
                said.append(f"It also differs from the reference in: {', '.join(changed)}.")
        warnings += [f"{label}: {each}" for each in said]
    return Comparison(
        reference=labels[first],
        runs=describe_runs(labels, stores),
        corpus=stores[first].manifest.suite.corpus,
        cases=min(len(each.design) for each in stores),
        metrics=pl.concat(metrics),
        differences=pl.concat(differences),
        methods=pl.DataFrame(),
        warnings=stores[first].manifest.suite.warnings + warnings,
        findings=pl.concat(findings),
        worsened=pl.concat(worsened),
    )
