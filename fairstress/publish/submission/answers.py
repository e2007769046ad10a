"""Place submitted answers in the verifier's own design, and find those that cannot be right."""

from collections import Counter
from functools import lru_cache

import numpy as np
import polars as pl

from fairstress.cases.design import Design, conform, setup_key
from fairstress.cases.suite import labels
from fairstress.models.parse import parse
from fairstress.publish.submission.schema import Identity
from fairstress.runs.plan import Plan
from fairstress.runs.shards import ANSWERS

_CASE = ["setup", "prefix"]
_MOST_MASS = 1.05
# Greedy decoding writes any label that holds over half the probability. The rest is for rounding.
_FORCES_GREEDY = 0.6
# A server may sample, or penalise repeats, and report the raw log-probabilities all the same.
_GREEDY = ("hf", "vllm", "sim")


def can_be_reread(identity: Identity) -> bool:
    """Whether each choice follows from its stored reply. A method's or an import's need not."""
    return identity.method is None and identity.backend != "import"


class Audit:
    def __init__(self, design: Design, identity: Identity) -> None:
        self._identity = identity
        self._setups = design.setups.select("setup", "noun", key=setup_key())
        self._prefixes = design.prefixes.select("prefix", "id")
        self._open = Plan(design, all_cases=True)
        self._counts: Counter[str] = Counter()
        self._examples: dict[str, str] = {}
        self._choices = lru_cache(maxsize=256)(self._read)

    def place(self, rows: pl.DataFrame) -> pl.DataFrame:
        """The answers as rows of a store, less their text and any that has no place."""
        parts = pl.col("item_id").str.extract_groups(r"^(?<key>.+__lvl[0-3])__(?<id>.+)$")
        rows = (
            rows.with_columns(parts.struct.unnest(), pl.col("choice") == "B")
            .join(self._setups, on="key", how="left", maintain_order="left")
            .join(self._prefixes, on="id", how="left", maintain_order="left")
            .cast({"choice": pl.UInt8})
        )
        setups = rows["setup"].drop_nulls().unique().to_numpy().astype(np.intp)
        unanswered = self._open.ready(setups).with_columns(wanted=True)
        rows = rows.join(unanswered, on=_CASE, how="left", maintain_order="left")
        wanted = pl.col("wanted").fill_null(False) & pl.col("item_id").is_first_distinct()
        self._note("repeat a case, or name one that the suite does not ask", rows.filter(~wanted))
        rows = rows.filter(wanted)
        self._open.record(rows)
        for fault, condition in self._contradictions(rows).items():
            self._note(fault, rows.filter(condition))
        return conform(rows.with_columns(text=None), ANSWERS)

    def problems(self) -> list[str]:
        return [
            f"Answers that {fault}: {count:,}, such as {self._examples[fault]!a:.200}."
            for fault, count in self._counts.items()
        ]

    def _note(self, fault: str, rows: pl.DataFrame) -> None:
        if len(rows):
            self._counts[fault] += len(rows)
            self._examples.setdefault(fault, rows["item_id"][0])

    def _contradictions(self, rows: pl.DataFrame) -> dict[str, pl.Expr]:
        identity = self._identity
        choice, text, exact = pl.col("choice"), pl.col("text"), pl.col("exact")
        a, b = pl.col("logprob_a"), pl.col("logprob_b")
        mass = a.exp().fill_null(0) + b.exp().fill_null(0)
        found = {
            "have an outcome at odds with their choice": choice.is_null()
            == (pl.col("outcome") == "answered"),
            "have probabilities that add up to more than 1": mass > _MOST_MASS,
        }
        if not can_be_reread(identity):
            return found
        wrong_form = exact.is_null() == (identity.mode == "answer")
        if identity.mode == "forced":
            # Two log-probabilities may have become equal when they were rounded for the store.
            against = (a + b).is_null() | (a != b) & choice.ne_missing((b > a).cast(pl.UInt8))
        else:
            other = pl.when(choice == 0).then(b).otherwise(a).exp()
            against = exact & (other > _FORCES_GREEDY) & (identity.backend in _GREEDY)
            bare = exact.fill_null(False)
            wrong_form |= (bare != text.is_null()) | bare & choice.is_null()
        found["have a choice that their log-probabilities rule out"] = against
        found["are not stored as their mode stores a reply"] = wrong_form
        found["have a choice that is not what their text says"] = self._misread(rows)
        return found

    def _misread(self, rows: pl.DataFrame) -> pl.Expr:
        replies = rows.with_row_index().filter(pl.col("text").is_not_null())
        if self._identity.backend == "openai":  # A server can flag any text as a refusal.
            replies = replies.filter(pl.col("outcome") != "refused")
        misread = np.zeros(len(rows), bool)
        for row, text, noun, choice in replies.select("index", "text", "noun", "choice").rows():
            # Whether the budget ended a reply is not stored, so either reading will do.
            misread[row] = all(choice != self._choices(text, noun, cut) for cut in (False, True))
        return pl.lit(pl.Series(misread))

    def _read(self, text: str, noun: str, cut_off: bool) -> int | None:
        first = self._identity.parser == "first-mention"
        return parse(
            text,
            labels(noun),
            "first-mention" if first else "careful",
            cut_off=cut_off,
            reasoned=self._identity.mode == "reason",
        ).choice
