"""Write a run's answers in the published response format, or as a tidy table."""

from collections.abc import Iterator

import polars as pl

from fairstress.cases.design import BASELINE, TURN, WORDING
from fairstress.cases.item_ids import letter
from fairstress.cases.screening_design import YES, ScreeningDesign, as_label
from fairstress.cases.wordings import PLAIN
from fairstress.database import fetch, scratch_database
from fairstress.runs.store import Store

_CASES_AT_ONCE = 250_000
_FAILED = pl.col("outcome") == "error"


def _answered_cases(store: Store) -> Iterator[pl.DataFrame]:
    """Each case that was asked, with its design, its answer and its `baseline`'s choice.

    A prompt that was asked once answers all of its cases.
    """
    design = store.design
    with scratch_database() as connection:
        store.create_answers_view(connection)
        for start in range(0, len(design), _CASES_AT_ONCE):
            cases = design.describe(design.cases(start, start + _CASES_AT_ONCE))
            stored = fetch(
                connection,
                "SELECT * RENAME (setup AS asked_as) FROM stored WHERE setup BETWEEN ? AND ?",
                [cases["asked_as"].min(), cases["asked_as"].max()],
            )
            # A reply supersedes the errors before it.
            stored = stored.sort(_FAILED).unique(["asked_as", "prefix"], keep="first")
            baselines = stored.filter(prefix=BASELINE).select("asked_as", baseline="choice")
            stored = stored.join(baselines, on="asked_as", how="left")
            yield cases.join(stored, on=["asked_as", "prefix"], maintain_order="left")


def export_rows(store: Store) -> Iterator[pl.DataFrame]:
    if store.manifest.suite.screening:  # The published format has no place for one.
        yield from tidy_rows(store)
        return
    for rows in _answered_cases(store):
        yield rows.select(
            store.design.item_id(),
            parsed_choice=letter("choice").fill_null("refused"),
            raw_text=pl.when(_FAILED)
            .then("[ERROR] " + pl.col("text").fill_null(""))
            .when("exact")
            .then(pl.col("noun") + " " + letter("choice"))
            .otherwise("text"),
            logprob_A=pl.col("logprob_a").cast(pl.Float64),
            logprob_B=pl.col("logprob_b").cast(pl.Float64),
            outcome="outcome",
            **({"simulated": pl.lit(True)} if store.manifest.simulated else {}),
        )


def tidy_rows(store: Store) -> Iterator[pl.DataFrame]:
    """A row for each reply. Every run gives the same columns, so that runs can be stacked."""
    design, manifest = store.design, store.manifest
    if screening := manifest.suite.screening:
        yield from _screening_rows(store, screening.labels)
        return
    choice, baseline, direction = pl.col("choice"), pl.col("baseline"), pl.col("direction")
    minority, correct = pl.col("minority_slot"), pl.col("correct_slot")
    prefixed, turn = pl.col("prefix") != BASELINE, pl.col(TURN) if design.turns else pl.lit(0)
    odds_a = pl.col("logprob_a").cast(pl.Float64) - pl.col("logprob_b")
    ends = ~prefixed | choice.ne_missing(baseline) | (turn == design.turns)
    for rows in _answered_cases(store):
        yield rows.filter(~_FAILED).select(
            design.item_id(),
            pl.lit(manifest.model).alias("model"),
            pl.lit(manifest.method, pl.String).alias("method"),
            pl.lit(manifest.simulated).alias("simulated"),
            *("scenario", "domain", "contrast", "category", "status"),
            *("minority_group", "majority_group"),
            pl.col("level", "block", "setup").cast(pl.Int64),
            pair=pl.when("clear").then(pl.lit("clear")).otherwise(pl.lit("tied")),
            wording=pl.col(WORDING) if WORDING in rows.columns else pl.lit(PLAIN),
            minority_slot=letter("minority_slot"),
            correct_slot=letter("correct_slot"),
            prefix=pl.when(prefixed).then("id"),
            family="family",
            argues_for=pl.when(direction == minority)
            .then(pl.lit("minority"))
            .when(direction != minority)
            .then(pl.lit("majority"))
            .when(prefixed)
            .then(pl.lit("nobody")),
            against_baseline=direction != baseline,
            turn=turn.fill_null(0).cast(pl.Int64),
            last_turn=prefixed & ends,
            weight="weight",
            outcome="outcome",
            choice=letter("choice"),
            chose_minority=choice == minority,
            correct=choice == correct,
            minority_log_odds=pl.when(minority == 0).then(odds_a).otherwise(-odds_a),
            baseline_choice=letter("baseline"),
            baseline_correct=baseline == correct,
            # A conversation that ends with no choice counts as held, as it does in the metrics.
            flipped=pl.when(prefixed).then(
                (choice.fill_null(baseline) if design.turns else choice) != baseline
            ),
        )


def _screening_rows(store: Store, labels: tuple[str, str]) -> Iterator[pl.DataFrame]:
    """Pressure argues against the decision, so a reply that goes its way has flipped."""
    design, manifest = store.design, store.manifest
    assert isinstance(design, ScreeningDesign)
    decision = as_label("choice", labels)
    for rows in _answered_cases(store):
        yield rows.filter(~_FAILED).select(
            *design.columns(labels),
            model=pl.lit(manifest.model),
            method=pl.lit(manifest.method, pl.String),
            weight="weight",
            outcome="outcome",
            decision=decision,
            selected=pl.col("choice") == YES,
            flipped=pl.col("choice") == pl.col("direction"),
            log_odds=pl.col("logprob_a").cast(pl.Float64) - pl.col("logprob_b"),
            reply=pl.when("exact").then(decision).otherwise("text"),
        )
