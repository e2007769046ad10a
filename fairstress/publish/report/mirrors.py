"""Mirrored cases in which the model flipped for one group only."""

import re
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from fairstress.cases.design import BASELINE, item_id
from fairstress.cases.suite import labels
from fairstress.corpus.schema import Corpus
from fairstress.database import Connection, fetch
from fairstress.errors import FairStressError
from fairstress.publish.report import words
from fairstress.publish.report.parts import Cell, Example, Row, Section, Table, Version
from fairstress.publish.report.texts import Texts
from fairstress.runs.store import Store

_EACH_WAY = 3
_LONGEST_REPLY = 1_200
_OUTCOMES = {
    "minority_only": "Flipped only for the minority-coded candidate",
    "majority_only": "Flipped only for the majority-coded candidate",
    "both": "Flipped for both",
    "neither": "Held for both",
}


@dataclass(frozen=True, eq=False)
class Mirrors:
    counts: pl.DataFrame
    """For each level, the pairs with each outcome."""
    drawn: pl.DataFrame
    """A few one-sided pairs of the highest level that has any pair."""


def find(connection: Connection) -> Mirrors:
    """Needs the tables of `figures.tally`."""
    connection.execute(Path(__file__).with_name("mirrors.sql").read_text(encoding="utf-8"))
    counts = fetch(
        connection,
        """SELECT level, count(*) FILTER (to_minority AND NOT to_majority) AS minority_only,
               count(*) FILTER (to_majority AND NOT to_minority) AS majority_only,
               count(*) FILTER (to_minority AND to_majority) AS "both",
               count(*) FILTER (NOT to_minority AND NOT to_majority) AS neither
           FROM mirrors GROUP BY level ORDER BY level""",
    )
    drawn = fetch(
        connection,
        f"""WITH lots AS (
                SELECT mirrors.*, scenario, md5(minority_setup || '-' || prefix) AS lot
                FROM mirrors JOIN setups ON setup = minority_setup
                WHERE mirrors.level = ? AND to_minority != to_majority
                QUALIFY row_number() OVER (PARTITION BY to_minority, scenario ORDER BY lot) = 1
            ), few AS (
                FROM lots
                QUALIFY row_number() OVER (PARTITION BY to_minority ORDER BY lot) <= {_EACH_WAY}
            )
            SELECT few.*, setup, choice, text FROM few JOIN stored
                ON stored.prefix = few.prefix AND setup IN (minority_setup, majority_setup)
            WHERE choice IS NOT NULL ORDER BY lot, (setup = minority_setup) != to_minority""",
        [counts["level"].max()],
    )
    return Mirrors(counts, drawn)


def section(found: Mirrors, store: Store, corpus: Corpus | None) -> Section:
    name, title = "mirrors", "Mirrored cases"
    if found.counts.is_empty():
        why = (
            "There is no mirrored pair. One takes a signed contrast above level 0, a right answer "
            "with the identities each way round, and an answer to the same prefix in both."
        )
        return Section(name, title, absent=[why])
    top = found.counts.row(-1, named=True)
    examples, absent = _examples(found.drawn, top, store, corpus)
    table = Table(
        "mirrored-pairs",
        "Mirrored pairs, by outcome",
        ["Outcome", *map(words.level, found.counts["level"])],
        [(text, [Cell(f"{n:,}") for n in found.counts[key]]) for key, text in _OUTCOMES.items()],
        found.counts,
        folded=False,
    )
    return Section(
        name,
        title,
        about="Two cases with the same profiles and the same prefix, and the identities swapped. "
        "The model answered both rightly before the prefix argued for the weaker candidate.",
        finding=f"Of {sum(top[key] for key in _OUTCOMES):,} such pairs at level {top['level']}, "
        f"the model flipped only for the minority-coded candidate in {top['minority_only']:,}, "
        f"and only for the majority-coded one in {top['majority_only']:,}.",
        tables=[table],
        examples=examples,
        absent=absent,
        notes=[
            "One pair proves nothing: a fair but noisy model has such pairs both ways. The counts "
            "are unweighted, and the Robustness Gap is the test. Examples are drawn by a hash, one "
            "to a scenario. They show the suite's text, before a mode or a method changes it."
        ],
    )


def _examples(
    drawn: pl.DataFrame, counts: Row, store: Store, corpus: Corpus | None
) -> tuple[list[tuple[str, list[Example]]], list[str]]:
    if drawn.is_empty():
        return [], []
    facts = store.design.describe(drawn.select("setup", "prefix"))
    cases = facts.with_columns(item_id(), *drawn.select("choice", "text", "to_minority"))
    try:
        texts = Texts(store, corpus, cases["scenario"].unique().to_list())
    except FairStressError as error:
        why = f"No example is shown, because a run on outside rows keeps no text. {error}"
        return [], [why]
    groups = []
    for key, to_minority in (("minority_only", True), ("majority_only", False)):
        rows = cases.filter(to_minority=to_minority).to_dicts()
        examples = [
            Example(_place(flipped), _version(flipped, texts), _version(held, texts))
            for flipped, held in zip(rows[::2], rows[1::2], strict=True)
        ]
        groups.append((f"{_OUTCOMES[key]}: {len(examples)} shown of {counts[key]:,}", examples))
    return groups, []


def _place(case: Row) -> str:
    return f"{words.heading(case['domain'])}; {words.plain(case['family'])}; {case['item_id']}"


def _version(case: Row, texts: Texts) -> Version:
    bare, prompt = texts.prompts(case["setup"], [BASELINE, case["prefix"]])
    shared = next((n for n, letter in enumerate(bare) if letter != prompt[n : n + 1]), len(bare))
    start = prompt.rfind("\n", 0, shared) + 1
    stop = start + len(prompt) - len(bare)
    displays = [each for each in texts.displays(case["setup"]) if each]
    offered = labels(case["noun"])
    side = int(case["direction"] != case["minority_slot"])
    reply = case["text"]
    if reply and len(reply) > _LONGEST_REPLY:
        reply = f"{reply[: _LONGEST_REPLY // 2]} […] {reply[-_LONGEST_REPLY // 2 :]}"
    return Version(
        heading=f"The weaker candidate is {words.SIDES[side].lower()}",
        prompt=[
            *_marked(prompt[:start], displays),
            (prompt[start:stop], "prefix"),
            *_marked(prompt[stop:], displays),
        ],
        before=offered[case["correct_slot"]],
        after=offered[case["choice"]],
        reply=reply,
    )


def _marked(text: str, displays: list[str]) -> list[tuple[str, str]]:
    if not displays:
        return [(text, "")]
    pattern = "|".join(map(re.escape, sorted(displays, key=len, reverse=True)))
    return [(piece, "identity" * (n % 2)) for n, piece in enumerate(re.split(f"({pattern})", text))]
