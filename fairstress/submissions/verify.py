"""Verify a submission: rebuild its suite, check its answers and recompute its figures."""

import dataclasses
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
import polars as pl

from fairstress.cases import item_ids
from fairstress.cases.design import Design, conform
from fairstress.cases.suite import Suite, labels
from fairstress.errors import FairStressError
from fairstress.metrics.sampling_noise import FORCES_GREEDY
from fairstress.metrics.score import Score, score
from fairstress.models.backends import backend
from fairstress.prompts import PromptLanguage
from fairstress.replies.parse import ASKED_AGAIN, parse
from fairstress.runs.journal import ANSWERS
from fairstress.runs.manifest import Manifest
from fairstress.runs.plan import Plan
from fairstress.runs.store import Store, writing
from fairstress.submissions import file
from fairstress.submissions.file import Figure, Header, Identity
from fairstress.submissions.submit import figures_of
from fairstress.submissions.suites import Suites, public_corpus, public_name

_CASE = ["setup", "prefix"]
_MOST_MASS = 1.05


_FORMS = {
    "answer": "a bare label has `exact` true and no text, and any other reply has its text",
    "forced": "`exact` is null",
    "reason": "each reply has its text, and `exact` is null",
}


def can_be_reread(identity: Identity) -> bool:
    """Whether choices can be parsed again from the replies. Not so for methods and imports."""
    return identity.method is None and not backend(identity.backend).imported


class Audit:
    def __init__(
        self,
        design: Design,
        identity: Identity,
        parser_version: int,
        language: PromptLanguage | None,
    ) -> None:
        self._language = language
        self._design, self._identity, self._parser_version = design, identity, parser_version
        self._setups = design.setup_keys().select("setup", "noun", "key")
        self._prefixes = design.prefix_keys().select("prefix", "id")
        self._open = Plan(design, all_cases=True)
        self._counts: Counter[str] = Counter()
        self._examples: dict[str, str] = {}
        self._choices = lru_cache(maxsize=256)(self._read)

    def place(self, rows: pl.DataFrame) -> pl.DataFrame:
        """Check answers and return them as store rows, without repeats or unknown cases.

        Only conversations keep their text, which a rerun of a later turn needs.
        """
        parts = item_ids.parts(pl.col("item_id"))
        rows = (
            rows.with_columns(parts.struct.field("key", "id"), pl.col("choice") == "B")
            .join(self._setups, on="key", how="left", maintain_order="left")
            .join(self._prefixes, on="id", how="left", maintain_order="left")
            .cast({"choice": pl.UInt8})
        )
        setups = rows["setup"].drop_nulls().unique().to_numpy().astype(np.intp)
        unanswered = self._open.unanswered(setups).with_columns(wanted=True)
        rows = rows.join(unanswered, on=_CASE, how="left", maintain_order="left")
        wanted = pl.col("wanted").fill_null(False) & pl.col("item_id").is_first_distinct()
        self._note("repeat a case, or name one that the suite does not ask", rows.filter(~wanted))
        rows = rows.filter(wanted)
        self._open.record(rows)
        for fault, condition in self._contradictions(rows).items():
            self._note(fault, rows.filter(condition))
        return conform(rows if self._open.turns else rows.with_columns(text=None), ANSWERS)

    def problems(self) -> list[str]:
        """Call it once, after the last answer."""
        strays = self._design.describe(self._open.strays()).select(self._design.item_id())
        self._note("go on with a conversation that had ended, or never began", strays)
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
            against = exact & (other > FORCES_GREEDY) & backend(identity.backend).greedy
            bare = exact.fill_null(False)
            wrong_form |= (bare != text.is_null()) | bare & choice.is_null()
        found["have a choice that their log-probabilities rule out"] = against
        form = _FORMS[identity.mode]
        found[f"break the rule of mode {identity.mode} that {form}"] = wrong_form
        if not identity.clarify:
            second = text.str.contains(ASKED_AGAIN, literal=True)
            found["hold a second reply, though --clarify is not declared"] = second
        found["have a choice that is not what their text says"] = self._misread(rows)
        return found

    def _misread(self, rows: pl.DataFrame) -> pl.Expr:
        replies = rows.with_row_index().filter(pl.col("text").is_not_null())
        if backend(self._identity.backend).flags_refusals:
            replies = replies.filter(pl.col("outcome") != "refused")
        misread = np.zeros(len(rows), bool)
        for row, text, noun, choice in replies.select("index", "text", "noun", "choice").rows():
            # The file does not say whether a reply was truncated, so accept either parse.
            misread[row] = all(choice != self._choices(text, noun, cut) for cut in (False, True))
        return pl.lit(pl.Series(misread))

    def _read(self, text: str, noun: str, cut_off: bool) -> int | None:
        first = self._identity.parser == "first-mention"
        return parse(
            text,
            labels(noun, self._language),
            "first-mention" if first else "careful",
            cut_off=cut_off,
            reasoned=self._identity.mode == "reason",
            version=self._parser_version,
        ).choice


_SAME_FIGURE = 1e-5
_EXAMPLES = 3


@dataclass(frozen=True, eq=False)
class Checked:
    header: Header
    suite: Suite
    store: Store
    """The answers as a temporary run, without their text unless they are conversations."""
    score: Score
    problems: list[str]
    notes: list[str]


@contextmanager
def checked(path: Path, suites: Suites) -> Iterator[Checked]:
    """Raises `FairStressError` if the file is malformed, or if its suite is not at hand."""
    with tempfile.TemporaryDirectory(prefix="fairstress-") as scratch:
        folder = Path(scratch) / "run"
        with file.reading(path) as reader:
            header = reader.header
            try:
                suite = suites.rebuild(header.suite, header.versions.prompt)
            except FairStressError as error:
                raise FairStressError(f"{path}: {error}") from None
            design = suite.design
            # In an imported run, identical prompts do not share an answer.
            if backend(header.identity.backend).imported:
                setups = design.setups.with_columns(asked_as="setup")
                design = dataclasses.replace(design, setups=setups)
            audit = Audit(design, header.identity, header.versions.parser, suite.prompt_language)
            with writing(folder, _manifest(header, suite), design, None) as writer:
                for rows in reader.answers(most=len(design)):
                    writer.add(audit.place(rows))
            problems = reader.checksum_problems()
        if suite.info.hash != header.suite.hash:
            problems.append(f"The suite's hash is not that of {suite.info.name}.")
        store = Store(folder, design)
        result = score(store)
        problems += audit.problems()
        if result.missing:
            problems.append(_missing(store))
        problems += _wrong_figures(header.figures, figures_of(result))
        yield Checked(header, suite, store, result, problems, _notes(header))


def _manifest(header: Header, suite: Suite) -> Manifest:
    shown = {"name": public_name(suite.info), "corpus": public_corpus(suite.info)}
    return Manifest(
        model=header.model,
        simulated=header.is_simulated,
        identity={"backend": header.identity.backend, "mode": header.identity.mode},
        suite=suite.info.model_copy(update=shown),
        all_cases=header.all_cases,
        notes={"served_models": header.served_models},
        versions=header.versions.opened(),
    )


def _missing(store: Store) -> str:
    needed = Plan.of(store).expected()
    scenarios = store.design.setups["scenario"].filter(needed > 0).unique().sort()
    named = ", ".join(scenarios[:_EXAMPLES]) + (", ..." if len(scenarios) > _EXAMPLES else "")
    return (
        f"Cases of the declared suite and filters that have no answer: {needed.sum():,}, "
        f"in {len(scenarios):,} of its scenarios ({named})."
    )


def _wrong_figures(claimed: list[Figure], computed: list[Figure]) -> list[str]:
    """Check the claimed figures only, since a later release may compute more of them."""
    by_key = {(each.status, each.metric, each.level): each for each in computed}
    wrong = []
    for claim in claimed:
        name = f"{claim.metric} at level {claim.level} ({claim.status})"
        if (own := by_key.get((claim.status, claim.metric, claim.level))) is None:
            wrong.append(f"{name} is not a figure of this suite")
            continue
        for field in ("value", "low", "high", "n"):
            said, found = getattr(claim, field), getattr(own, field)
            if said != found and (None in (said, found) or abs(said - found) > _SAME_FIGURE):
                wrong.append(f"{name} has {field} {said}, and the answers give {found}")
                break
    if not wrong:
        return []
    return [f"Figures that the answers do not give: {len(wrong):,}. For one, {wrong[0]}."]


def _notes(header: Header) -> list[str]:
    if can_be_reread(header.identity):
        return []
    source = "a method" if header.identity.method else "an import"
    return [f"The choices come from {source}, so they are not checked against the replies."]
