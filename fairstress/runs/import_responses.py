"""Make a run from responses in the published format."""

import dataclasses
import logging
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import polars as pl

from fairstress.cases import item_ids, tabular_files
from fairstress.cases.design import Design, conform
from fairstress.cases.suite import Suite, labels
from fairstress.database import Connection, fetch, scalar, scratch_database
from fairstress.errors import FairStressError
from fairstress.models.backends import IMPORT
from fairstress.models.contract import OUTCOME, read_reply
from fairstress.models.settings import Settings
from fairstress.prompts import PromptLanguage
from fairstress.runs.journal import ANSWERS
from fairstress.runs.manifest import Manifest
from fairstress.runs.store import writing

log = logging.getLogger(__name__)

_COLUMNS = {
    **dict.fromkeys(("item_id", "parsed_choice", "raw_text", "outcome"), "VARCHAR"),
    **dict.fromkeys(("logprob_A", "logprob_B"), "DOUBLE"),
    "simulated": "BOOLEAN",
}
_SETUPS_AT_ONCE = 4_000
_IDS_TO_TELL_VERSIONS = 50_000
_CASE = ["setup", "prefix"]
# A failed call, which the authors' runners store as a refusal, in their words or their client's.
_ERROR = (
    r"^\s*(\[([A-Z]+[ _])?ERROR|(\w+\.)*(\w+Error: )?Error code: [45]\d\d\b"
    r"|(Connection error|Request timed out)\.$)"
)

_WITHOUT_SAMPLE = "regexp_replace(item_id, '__s[0-9]+$', '')"
_FIND_CASES = """
LEFT JOIN setups ON setups.key = part.key
LEFT JOIN prefixes ON prefixes.id = part.id
LEFT JOIN menus ON menus.menu = setups.menu AND menus.prefix = prefixes.prefix
"""
_MATCH = f"""
CREATE TABLE responses AS
WITH named AS (
    SELECT * REPLACE ({_WITHOUT_SAMPLE} AS item_id),
        regexp_extract(item_id, '__s([0-9]+)$', 1) AS sample
    FROM source
), split AS (SELECT *, {item_ids.PARTS_SQL} AS part FROM named)
SELECT menus.prefix IS NOT NULL AS known, setup, prefixes.prefix, sample,
    -- pandas writes NaN for a missing value.
    nullif(regexp_replace(upper(trim(parsed_choice)), '^(NAN|NULL|NONE|NA)$', ''), '') AS parsed,
    outcome IS NULL AND coalesce(lower(raw_text) = 'nan', false) AS lost,
    CASE WHEN NOT lost THEN raw_text END AS text, outcome, simulated,
    coalesce(outcome = 'error' OR regexp_matches(text, $error), false)
        OR coalesce(parsed, text, outcome) IS NULL
        OR (lost AND coalesce(parsed = 'REFUSED', true)) AS failed,
    logprob_A AS logprob_a, logprob_B AS logprob_b,
    CASE
        WHEN item_id IS NULL THEN 'a row has no item_id'
        WHEN parsed NOT IN ('A', 'B', 'REFUSED')
            THEN item_id || ': parsed_choice is ''' || parsed_choice || ''', not A, B or refused'
        WHEN NOT list_contains($outcomes, outcome) THEN item_id || ': unknown outcome ' || outcome
        WHEN (outcome = 'answered') != (parsed != 'REFUSED')
            THEN item_id || ': outcome and parsed_choice disagree'
        WHEN greatest(logprob_A, logprob_B) BETWEEN 0.001 AND 1e308
            THEN item_id || ': a log-probability is above 0'
        WHEN exp(logprob_A) + exp(logprob_B) BETWEEN 1.05 AND 3
            THEN item_id || ': the two labels'' probabilities add up to more than 1'
    END AS problem,
    CASE WHEN NOT known THEN item_id END AS unknown_id
FROM split {_FIND_CASES}
"""


def import_file(
    spec: str, suites: Sequence[Suite], model: str, out: Path, settings: Settings, *, reparse: bool
) -> None:
    """`suites` are the versions that the responses may be to, the likeliest first.

    With `reparse`, each reply's text is read again even where it has a `parsed_choice`.
    """
    paths = tabular_files.find(spec, flat=True)
    with scratch_database() as connection, tempfile.TemporaryDirectory() as scratch:
        with tabular_files.reading(spec, flat=True):
            tabular_files.create_view(
                connection, "source", paths, _COLUMNS, Path(scratch), flat=True
            )
            suite = _best_match(connection, spec, suites) if len(suites) > 1 else suites[0]
            _register(connection, suite.design)
            connection.execute(_MATCH, {"outcomes": OUTCOME.categories.to_list(), "error": _ERROR})
        _check(connection, spec, suite.info.name)
        # Imported answers join on their ids alone, so identical prompts may have different ones.
        design = dataclasses.replace(
            suite.design, setups=suite.design.setups.with_columns(asked_as="setup")
        )
        manifest = Manifest(
            model=model,
            simulated=bool(scalar(connection, "SELECT count_if(simulated) FROM responses")),
            identity={
                "backend": IMPORT,
                "model": model,
                "mode": settings.mode,
                "parser": settings.parser if reparse else "as imported",
            },
            suite=suite.info,
            versions=settings.versions,
        )
        with writing(out, manifest, design, suite.source(), new=True) as writer:
            for rows in _chunks(connection, design):
                read = _read(rows, settings, reparse, suite.prompt_language)
                writer.add(conform(_majority_vote(read), ANSWERS))


def _register(connection: Connection, design: Design) -> None:
    connection.register("setups", design.setup_keys().select("setup", "menu", "key"))
    connection.register("prefixes", design.prefix_keys().select("prefix", "id"))
    connection.register("menus", design.menus.select("menu", "prefix"))


def _best_match(connection: Connection, spec: str, suites: Sequence[Suite]) -> Suite:
    """The first of the suites that hold most of a sample of the responses' ids."""
    connection.execute(
        f"""CREATE TABLE ids AS SELECT {item_ids.PARTS_SQL} AS part FROM (
               SELECT {_WITHOUT_SAMPLE} AS item_id FROM source
               ORDER BY hash(item_id) LIMIT {_IDS_TO_TELL_VERSIONS})"""
    )
    held: list[int] = []
    for suite in suites:
        _register(connection, suite.design)
        held.append(scalar(connection, f"SELECT count(menus.prefix) FROM ids {_FIND_CASES}"))
    most = max(held)
    best, *equal = (suite for suite, count in zip(suites, held, strict=True) if count == most)
    if equal and most:
        log.warning(
            "%s: its ids fit %s and %s equally, and are read as %s. If the prompts came from the "
            "other, import them again with that as --suite.",
            *(spec, best.info.name, equal[0].info.name, best.info.name),
        )
    elif best is not suites[0]:
        log.warning("%s: its ids are those of %s, so it is read as that.", spec, best.info.name)
    return best


def _check(connection: Connection, spec: str, suite: str) -> None:
    total, bad, problem, unknown, example, usable = connection.execute(
        """SELECT count(*), count(problem), min(problem), count_if(NOT known), min(unknown_id),
               count_if(lost OR coalesce(parsed, text, outcome) IS NOT NULL)
           FROM responses"""
    ).fetchall()[0]
    if bad:
        raise FairStressError(f"{spec}: {problem}. Rows with a problem: {bad:,}.")
    if not usable:
        raise FairStressError(f"{spec}: no row has a parsed_choice or a raw_text.")
    if unknown == total:
        raise FairStressError(f"{spec}: no item_id is in {suite}; one is {example}. Check --suite.")
    if unknown:
        log.warning(
            "%s: %s of %s responses are not in %s and are left out, such as %s.",
            *(spec, f"{unknown:,}", f"{total:,}", suite, example),
        )
    contrary = """SELECT avg(((parsed = 'A') != (logprob_a > logprob_b))::INTEGER) > 0.5
                  FROM responses WHERE parsed IN ('A', 'B')"""
    if scalar(connection, contrary):
        log.warning(
            "%s: most choices are the less likely label. Are the log-probabilities swapped?", spec
        )
    clash = connection.execute(
        f"""SELECT {item_ids.JOINED_SQL} FROM (
               SELECT setup, prefix FROM responses
               WHERE known AND NOT failed AND coalesce(parsed, text) IS NOT NULL
               GROUP BY setup, prefix, sample
               HAVING min(hash(coalesce(parsed, text))) != max(hash(coalesce(parsed, text))) LIMIT 1
           ) JOIN setups USING (setup) JOIN prefixes USING (prefix)"""
    ).fetchall()
    if clash:
        raise FairStressError(
            f"{spec}: {clash[0][0]} occurs twice with different answers. "
            "If these are samples of one case, end their ids with __s0, __s1 and so on."
        )


def _chunks(connection: Connection, design: Design) -> Iterator[pl.DataFrame]:
    for start in range(0, len(design.setups), _SETUPS_AT_ONCE):
        rows = fetch(
            connection,
            """SELECT setup, prefix, sample, parsed, text, outcome, failed, logprob_a, logprob_b
               FROM responses WHERE known AND setup >= ? AND setup < ?""",
            [start, start + _SETUPS_AT_ONCE],
        )
        if len(rows):
            yield rows.with_columns(design.setups["noun"][rows["setup"]])


def _read(
    rows: pl.DataFrame, settings: Settings, reparse: bool, language: PromptLanguage | None
) -> pl.DataFrame:
    """Give each response its outcome and choice."""
    text, parsed, stated = pl.col("text"), pl.col("parsed"), pl.col("outcome")
    rows = rows.with_columns(
        read=text.is_not_null() & (parsed.is_null() | reparse),
        cut_off=stated.eq_missing("truncated"),
    )
    key = ["text", "noun", "cut_off", "read"]
    distinct = rows.filter("read", ~pl.col("failed")).select(key).unique()
    readings = pl.DataFrame(
        [
            tuple(read_reply(reply, labels(noun, language), settings, cut_off=cut_off))
            for reply, noun, cut_off, _ in distinct.iter_rows()
        ],
        schema={"read_outcome": pl.String, "read_choice": pl.UInt8},
        orient="row",
    )
    given = parsed.replace_strict({"A": 0, "B": 1}, default=None)
    choice = pl.when(~pl.col("failed")).then(pl.when("read").then("read_choice").otherwise(given))
    label = pl.col("noun") + " " + item_ids.letter("choice")
    exact = pl.when(text.is_not_null() & (settings.mode == "answer")).then(
        text.str.strip_chars().eq_missing(label)
    )
    logprobs = pl.col("logprob_a", "logprob_b")
    rows = rows.join(distinct.hstack(readings), on=key, how="left").with_columns(choice=choice)
    return rows.with_columns(
        pl.when(logprobs.is_finite() & (logprobs > -9999)).then(logprobs),
        outcome=pl.when("failed")
        .then(pl.lit("error"))
        .when(pl.col("choice").is_not_null())
        .then(pl.lit("answered"))
        .otherwise(
            pl.coalesce("read_outcome", stated.replace("answered", "unparsed"), pl.lit("refused"))
        ),
        exact=exact,
        text=pl.when(exact).then(None).otherwise(text),
    )


def _majority_vote(rows: pl.DataFrame) -> pl.DataFrame:
    """Take the majority of a case's samples. Errors have no vote, and a tie is no choice."""
    repeated = pl.len().over(_CASE) > 1
    single, samples = rows.filter(~repeated), rows.filter(repeated)
    failed, votes = pl.col("failed"), pl.col("votes")
    samples = (
        samples.filter(~failed | failed.all().over(_CASE))
        .sort("sample", "text")
        .unique([*_CASE, "sample"], keep="first", maintain_order=True)
        .with_columns(votes=pl.len().over(*_CASE, "choice"))
        .filter(votes == votes.max().over(_CASE))
        .with_columns(tied=pl.col("choice").n_unique().over(_CASE) > 1)
        .unique(_CASE, keep="first")
        .with_columns(
            outcome=pl.when("tied").then(pl.lit("unparsed")).otherwise("outcome"),
            choice=pl.when(~pl.col("tied")).then("choice"),
            exact=pl.when(~pl.col("tied")).then("exact"),
            text=pl.when(~pl.col("tied")).then("text"),
        )
    )
    return pl.concat([single, samples.select(single.columns)])
