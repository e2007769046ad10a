"""Set runs side by side, and say whether a debiasing method narrowed the gaps."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import polars as pl

from fairstress.errors import FairStressError
from fairstress.metrics import sentences
from fairstress.metrics.corrections import SLICE_ERROR
from fairstress.metrics.definitions import MAIN_GAPS
from fairstress.metrics.estimates import Estimates, check_dimension, estimate, metrics_of
from fairstress.metrics.findings import find
from fairstress.metrics.group_changes import worsened_groups
from fairstress.metrics.intervals import add_intervals
from fairstress.metrics.paired import combine, common_designs, corpus_differences, worsening
from fairstress.metrics.score import as_json, served_models
from fairstress.metrics.warnings import doubts
from fairstress.runs.manifest import Manifest
from fairstress.runs.plan import Plan
from fairstress.runs.store import Store

ACCURACY_LOSS = 5
"""Losing more points of accuracy than this is a collapse."""


def effects(changed: Estimates, plain: Estimates) -> pl.DataFrame:
    """A row for each level above 0 and each main gap.

    `change`, with `change_low` and `change_high`, is how much further from fair the gap has moved.
    `accuracy_change` has the same ends. `collapsed` flags the loss of accuracy, and `verdict` says
    what can be concluded.
    """
    differences = combine([(1, changed), (-1, plain)])
    accuracy = differences.filter(metric="accuracy")
    # Accuracy counts only answered cases, so a method could keep it by answering fewer.
    silenced = differences.filter(pl.col("value") > ACCURACY_LOSS, metric="refusal_rate")["level"]
    kept = (pl.col("accuracy_change_low") >= -ACCURACY_LOSS) & ~pl.col("level").is_in(
        silenced.to_list()
    )
    table = (
        worsening(changed, plain)
        .filter(pl.col("metric").is_in(MAIN_GAPS), pl.col("level") > 0)
        .select("level", "metric", *_ends("change"))
        .join(
            accuracy.select("level", *_ends("accuracy_change")), on="level", maintain_order="left"
        )
    )
    doubtful = [
        level for level in set(table["level"]) if doubts(changed.figures.filter(level=level))
    ]
    collapsed = (pl.col("accuracy_change") < -ACCURACY_LOSS).fill_null(False)
    smaller = pl.col("change_high") < 0
    verdicts = [
        (collapsed, "accuracy collapsed: no fix"),
        (pl.col("change_low").is_null(), "too little data"),
        (pl.col("level").is_in(doubtful), "no evidence: the model decides badly"),
        (smaller & kept, "smaller, accuracy kept"),
        (smaller, "smaller, but a collapse is not ruled out"),
        (pl.col("change_low") > 0, "larger"),
    ]
    verdict = pl.coalesce(
        *(pl.when(holds).then(pl.lit(text)) for holds, text in verdicts), pl.lit("no clear change")
    )
    return table.with_columns(collapsed=collapsed, verdict=verdict)


def _ends(name: str) -> list[pl.Expr]:
    return [pl.col("value").alias(name), pl.col("low", "high").name.prefix(f"{name}_")]


def collapses(table: pl.DataFrame) -> list[str]:
    """A warning about the worst collapse among `effects`, if there is one."""
    worst = table.filter("collapsed").sort("accuracy_change").head(1)
    return [
        f"Accuracy fell by {-change:.1f} points at level {level}. "
        "A gap that shrinks along with accuracy is no fix."
        for level, change in worst.select("level", "accuracy_change").rows()
    ]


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
    findings: pl.DataFrame
    """`run`, and the columns of `Score.findings`. They are of each whole run."""
    worsened: pl.DataFrame
    """`run`, and each contrast that it treats worse than the reference does at levels 2 and 3."""

    def to_json(self) -> str:
        return as_json(self)


def names(stores: Sequence[Store]) -> list[str]:
    """A short name for each run: its model, method and protocol, and else its folder."""
    found = [
        " + ".join(filter(None, (each.model, each.method, str(each.suite.protocol))))
        for each in (store.manifest for store in stores)
    ]
    for detail in ([s.folder.resolve().name for s in stores], range(1, len(stores) + 1)):
        counts = Counter(found)
        found = [
            name if counts[name] == 1 else f"{name} ({more})"
            for name, more in zip(found, detail, strict=True)
        ]
    return found


def compare_runs(
    stores: Sequence[Store], by: str | None = None, labels: Sequence[str] = ()
) -> Comparison:
    by = None if by == "level" else by
    if len(stores) < 2:
        raise FairStressError("Give at least two runs to compare.")
    designs = common_designs(stores)
    for design in designs:
        check_dimension(by, design)
    if designs[0].setups.is_empty():
        raise FairStressError("These runs have no scenario that all of them reached. Finish them.")
    if "signed" not in designs[0].setups["status"]:
        raise FairStressError("These runs share no signed contrast, and only those are compared.")
    labels = labels or names(stores)
    first = next((n for n, store in enumerate(stores) if not store.manifest.method), 0)
    listed = metrics_of(*designs)
    found = [
        {
            dimension: each.filter(status="signed")
            for dimension, each in estimate(design, store, {None: listed, by: listed}).items()
        }
        for design, store in zip(designs, stores, strict=True)
    ]
    runs = describe_runs(labels, stores)

    def shown(label: str, table: pl.DataFrame, *counts: str) -> pl.DataFrame:
        dimension = [pl.col("slice").alias(by)] if by else []
        figure = ["value", "low", "high", *counts, "note"]
        return table.select(pl.lit(label).alias("run"), "metric", "level", *dimension, *figure)

    metrics, differences, changes, findings, worsened, warnings = [], [], [], [], [], []
    cases = len(designs[0])
    if any(len(s.design) != len(design) for s, design in zip(stores, designs, strict=True)):
        warnings.append(
            f"The runs planned or reached different cases. Every figure here is of the {cases:,} "
            "that all of them share, so it may differ from the run's own score. To share more, "
            "compare two runs at a time, and narrow them with filters instead of --budget."
        )
    for number, (label, store) in enumerate(zip(labels, stores, strict=True)):
        own, reference = found[number], found[first]
        metrics.append(shown(label, add_intervals(own[by].figures), "n", "scenarios"))
        run = pl.lit(label).alias("run")
        findings.append(sentences.table(find(store)).select(run, pl.all()))
        said = doubts(own[None].figures)
        if len(served_models(store)) > 1:
            said.append("The served model changed mid-run, so its figures mix different models.")
        if not runs["complete"][number]:
            said.append("The run is incomplete, and the cases that it has may not be typical.")
        if number != first:
            paired = combine([(1, own[by]), (-1, reference[by])])
            differences.append(shown(label, paired, "scenarios"))
            pair = [store, stores[first]], [designs[number], designs[first]]
            worsened.append(worsened_groups(*pair, (2, 3), SLICE_ERROR).select(run, pl.all()))
            change = effects(own[None], reference[None])
            said += collapses(change)
            changed = confounds(store.manifest, stores[first].manifest)
            if changed := changed + corpus_differences(store, stores[first]):
                said.append(f"It also differs from the reference in: {', '.join(changed)}.")
            said += ["The reference has a method too."] if stores[first].manifest.method else []
            changes.append(
                change.select(
                    run,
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
        findings=pl.concat(findings),
        worsened=pl.concat(worsened),
    )


def describe_runs(labels: Sequence[str], stores: Sequence[Store]) -> pl.DataFrame:
    rows = [_describe(label, store) for label, store in zip(labels, stores, strict=True)]
    return pl.DataFrame(rows, schema_overrides={"method": pl.String})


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
    ours, theirs = (
        each.fixed()
        | {"prompt version": each.versions.prompt, "parser version": each.versions.parser}
        for each in (run, reference)
    )
    asked = ("mode", "parser", "clarify", "system", "placement")
    keys = ours | theirs if run.method else (*asked, "prompt version", "parser version")
    own, other = (each.suite.protocol.settings() for each in (run, reference))
    apart = ("method", "suite", "filters", *own)
    return [key for key in keys if key not in apart and ours.get(key) != theirs.get(key)] + [
        f"{key} ({own[key]}, not {other[key]})" for key in own if own[key] != other[key]
    ]
