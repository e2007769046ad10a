"""Set runs side by side, with differences that are paired by scenario."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import polars as pl

from fairstress.errors import FairStressError
from fairstress.metrics import effects
from fairstress.metrics.common import common_designs
from fairstress.metrics.definitions import METRICS
from fairstress.metrics.figures import check_dimension
from fairstress.metrics.intervals import add_intervals
from fairstress.metrics.paired import combine
from fairstress.metrics.reading import doubts
from fairstress.metrics.score import as_json
from fairstress.metrics.source import estimate
from fairstress.runs.manifest import Manifest
from fairstress.runs.plan import Plan
from fairstress.runs.store import Store


@dataclass(frozen=True, eq=False)
class Comparison:
    """Runs' figures on the cases that all of them planned, for the signed contrasts."""

    reference: str
    """The run that the others are set against: the first one without a method."""
    runs: pl.DataFrame
    """`run` (a short name), `path`, `model`, `method`, `suite`, `simulated`, `complete`."""
    corpus: str
    cases: int
    """How many cases the runs have in common."""
    metrics: pl.DataFrame
    """`run`, and the columns of `Score.metrics`."""
    differences: pl.DataFrame
    """Each other run less the reference, with the same columns but for `n`."""
    methods: pl.DataFrame
    """What each method did to each main gap: see `effects.effects`."""
    warnings: list[str]

    def to_json(self) -> str:
        return as_json(self)


def names(stores: Sequence[Store]) -> list[str]:
    """A short name for each run: its model and method, and its folder where those repeat."""
    found = [" + ".join(filter(None, (s.manifest.model, s.manifest.method))) for s in stores]
    for detail in ([s.folder.resolve().name for s in stores], range(1, len(stores) + 1)):
        counts = Counter(found)
        found = [
            name if counts[name] == 1 else f"{name} ({more})"
            for name, more in zip(found, detail, strict=True)
        ]
    return found


def compare(stores: Sequence[Store], by: str | None = None) -> Comparison:
    by = None if by == "level" else by
    check_dimension(by)
    if len(stores) < 2:
        raise FairStressError("Give at least two runs to compare.")
    designs = common_designs(stores)
    if designs[0].setups.is_empty():
        raise FairStressError("These runs have no scenario that all of them reached. Finish them.")
    if "signed" not in designs[0].setups["status"]:
        raise FairStressError("These runs share no signed contrast, and only those are compared.")
    labels = names(stores)
    first = next((n for n, store in enumerate(stores) if not store.manifest.method), 0)
    found = [
        {
            dimension: each.filter(status="signed")
            for dimension, each in estimate(design, store, {None: METRICS, by: METRICS}).items()
        }
        for design, store in zip(designs, stores, strict=True)
    ]
    runs = pl.DataFrame(
        [_describe(label, store) for label, store in zip(labels, stores, strict=True)],
        schema_overrides={"method": pl.String},
    )

    def shown(label: str, table: pl.DataFrame, *counts: str) -> pl.DataFrame:
        dimension = [pl.col("slice").alias(by)] if by else []
        figure = ["value", "low", "high", *counts, "note"]
        return table.select(pl.lit(label).alias("run"), "metric", "level", *dimension, *figure)

    metrics, differences, changes, warnings = [], [], [], []
    cases = len(designs[0])
    if any(len(store.design) != cases for store in stores):
        warnings.append(
            f"The runs planned or reached different cases. Every figure here is of the {cases:,} "
            "that they share, so it may differ from the run's own score."
        )
    for number, (label, store) in enumerate(zip(labels, stores, strict=True)):
        own, reference = found[number], found[first]
        metrics.append(shown(label, add_intervals(own[by].figures), "n", "scenarios"))
        said = doubts(own[None].figures)
        if not runs["complete"][number]:
            said.append("The run is incomplete, and the cases that it has may not be typical.")
        if number != first:
            paired = combine([(1, own[by]), (-1, reference[by])])
            differences.append(shown(label, paired, "scenarios"))
            change = effects.effects(own[None], reference[None])
            said += effects.collapses(change)
            if changed := confounds(store.manifest, stores[first].manifest):
                said.append(f"It also differs from the reference in: {', '.join(changed)}.")
            said += ["The reference has a method too."] * bool(stores[first].manifest.method)
            changes.append(
                change.select(
                    pl.lit(label).alias("run"),
                    pl.lit(store.manifest.method, pl.String).alias("method"),
                    pl.lit(_calls_per_case(store.manifest), pl.Float64).alias("calls_per_case"),
                    pl.all(),
                )
            )
        warnings += [f"{label}: {each}" for each in said]
    return Comparison(
        reference=labels[first],
        runs=runs,
        corpus=stores[first].manifest.suite.corpus,
        cases=cases,
        metrics=pl.concat(metrics),
        differences=pl.concat(differences),
        methods=pl.concat(changes).drop_nulls("method"),
        warnings=warnings,
    )


def _describe(label: str, store: Store) -> dict[str, object]:
    manifest = store.manifest
    return {
        "run": label,
        "path": str(store.folder),
        "model": manifest.model,
        "method": manifest.method,
        "suite": manifest.suite.name,
        "simulated": manifest.simulated,
        "complete": not Plan.of(store, whole=True).remaining(),
    }


def _calls_per_case(manifest: Manifest) -> float | None:
    counts = manifest.notes.get("counts", {})
    cases = counts.get("method_cases")
    return counts.get("method_calls", 0) / cases if cases else None


def confounds(run: Manifest, reference: Manifest) -> list[str]:
    """What else differs, where a difference would be put down to the method or to the model."""
    ours, theirs = run.fixed(), reference.fixed()
    keys = ours | theirs if run.method else ("mode", "parser", "system", "placement")
    apart = ("method", "suite", "filters")
    return [key for key in keys if key not in apart and ours.get(key) != theirs.get(key)]
