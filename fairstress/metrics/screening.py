"""The figures of a screening run: of each group, and of each two groups on the same documents."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import combinations
from typing import Any

import polars as pl

from fairstress.cases.screening_design import ScreeningDesign
from fairstress.cases.suite import ScreeningInfo
from fairstress.database import Connection, fetch
from fairstress.errors import unknown
from fairstress.metrics.definitions import GROUP_RATES, PAIRED_RATES, RATIO
from fairstress.metrics.estimates import Estimates, read_sql, term_sums
from fairstress.metrics.impact_ratio import lowest_ratios
from fairstress.metrics.intervals import TAIL, add_intervals, ranges
from fairstress.runs.store import Store

ALL_LEVELS = 123
"""Stands in a `level` column for all the levels at which both groups were asked."""
DIMENSIONS = ("category", "contrast", "group")
COLUMNS = ["metric", "level", "value", "low", "high", "n", "scenarios", "note"]
_OF_TRUTH, _OF_TURNS = ("accuracy", "false_"), ("sooner_",)
_GROUPS = pl.Schema(
    {"category": pl.String(), "group": pl.String(), "level": pl.UInt8()}
    | {"identity": pl.List(pl.UInt16), "pooled": pl.Boolean()}
)
_COMPARISONS = pl.Schema(
    dict.fromkeys(["category", "first", "second", "contrast"], pl.String())
    | {"main": pl.Boolean(), "level": pl.UInt8()}
    | dict.fromkeys(["first_identity", "second_identity"], pl.List(pl.UInt16))
)


def _groups(design: ScreeningDesign, info: ScreeningInfo) -> pl.DataFrame:
    """Each group at each level, with the identities that stand for it.

    Where a category crosses several traits in full, each value of a trait is a `pooled` group too,
    such as all women. Those of one trait list their identities in the same order of the others.
    """
    pooled, own = [], []
    shown = design.identities.filter(pl.col("level") > 0)
    for (category, level), rows in shown.group_by("category", "level", maintain_order=True):
        own += [(category, e, level, [n], False) for e, n in rows["group", "identity"].rows()]
        traits = [info.traits[each] for each in rows["group"]]
        values = {key: list(dict.fromkeys(each.get(key) for each in traits)) for key in traits[0]}
        values = {key: each for key, each in values.items() if len(each) > 1}
        cells = [tuple(each.get(key) for key in values) for each in traits]
        full = len(cells) == len(set(cells)) == math.prod(map(len, values.values()))
        if len(values) > 1 and full and not any(None in each for each in cells):
            ordered = sorted(zip(cells, rows["identity"], strict=True))
            pooled += [
                (trait, value, level, [n for cell, n in ordered if cell[at] == value], True)
                for at, trait in enumerate(values)
                for value in values[trait]
            ]
    return pl.DataFrame(pooled + own, _GROUPS, orient="row")


def _comparisons(groups: pl.DataFrame, info: ScreeningInfo) -> pl.DataFrame:
    """Every two groups of a category. The `main` ones have the reference group second."""
    contrasts = {sides: name for name, sides in info.contrasts.items()}
    found: defaultdict[tuple[Any, ...], dict[int, tuple[list[int], list[int]]]] = defaultdict(dict)
    for (category, level), rows in groups.group_by("category", "level", maintain_order=True):
        for one, other in combinations(rows.to_dicts(), 2):
            second, first = (
                (other, one) if (one["group"], other["group"]) in contrasts else (one, other)
            )
            if len(first["identity"]) == len(second["identity"]):
                sides = first["group"], second["group"]
                main = sides in contrasts or (one["pooled"] and sides[1] == rows["group"][0])
                key = (category, *sides, contrasts.get(sides), main)
                found[key][level] = first["identity"], second["identity"]

    def at_each_level() -> Iterator[tuple[Any, ...]]:
        for key, levels in found.items():
            yield from ((*key, level, *sides) for level, sides in levels.items())
            if len(levels) > 1:
                sides = zip(*levels.values(), strict=True)
                yield *key, ALL_LEVELS, *([n for each in side for n in each] for side in sides)

    return pl.DataFrame(list(at_each_level()), _COMPARISONS, orient="row")


class ScreeningTally:
    """A screening run's answers in DuckDB. A `follow_up` has further cases of the same design."""

    def __init__(
        self, connection: Connection, store: Store, follow_up: Store | None = None
    ) -> None:
        design, info = store.design, store.manifest.suite.screening
        assert isinstance(design, ScreeningDesign) and info
        self.connection, self.design, self.info = connection, design, info
        self._version = store.manifest.versions.intervals
        self.groups = _groups(design, info)
        self.comparisons = _comparisons(self.groups, info).with_row_index("prefix_cell")
        self._has_truth = bool(design.setups["correct_slot"].count())

        store.create_answers_view(connection)
        if follow_up:
            connection.execute("ALTER VIEW stored RENAME TO screened")
            further = pl.concat(follow_up.frames()).cast({"outcome": pl.String})
            connection.register("further", further)
            connection.execute("CREATE VIEW stored AS FROM screened UNION ALL FROM further")
        # The hash tells people apart as their ids do, and lets two runs be paired by person.
        people = design.setups.select("setup", "correct_slot", "scenario")
        connection.register("people", people)
        connection.execute(
            "CREATE VIEW setups AS SELECT setup, correct_slot, hash(scenario) AS cell FROM people"
        )
        connection.register("prefixes", design.prefixes.select("prefix", "identity", "step"))
        weights = design.identities.select(
            "identity",
            "category",
            category_level=pl.col("identity").min().over("category", "level"),
            group_count=pl.len().over("category", "level"),
        ).join(
            design.menus.join(design.prefixes, on="prefix")
            .group_by("category")
            .agg(weight=(pl.col("weight").max() * 1024).round() / 1024),
            on="category",
            nulls_equal=True,
        )
        connection.register("weights", weights)
        connection.execute(
            f"""SET VARIABLE last_turn = {design.turns or "NULL"};
                SET VARIABLE undecided_is_no = false;
                CREATE TABLE members (prefix_cell UINTEGER, identity USMALLINT);
                CREATE TABLE pairings (prefix_cell UINTEGER, first_identity USMALLINT,
                    second_identity USMALLINT);
                {read_sql("screening.sql")}
                INSERT INTO members SELECT 0, identity FROM weights"""
        )

    def _listed(self, metrics: Iterable[str]) -> list[str]:
        absent = (() if self._has_truth else _OF_TRUTH) + (
            () if self.design.turns > 1 else _OF_TURNS
        )
        return [each for each in metrics if not each.startswith(absent)]

    def _choose(self, table: str, rows: pl.DataFrame) -> None:
        """Fill `members` or `pairings` with the identities of these rows."""
        identities = [name for name in rows.columns if name.endswith("identity")]
        self.connection.register(
            "chosen", rows.select("prefix_cell", *identities).explode(identities)
        )
        self.connection.execute(f"DELETE FROM {table}; INSERT INTO {table} FROM chosen")

    def _jackknife(self, metrics: Sequence[str]) -> pl.DataFrame:
        self.connection.execute(
            f"""CREATE OR REPLACE TABLE terms AS
                SELECT * RENAME (prefix_cell AS slice, cell AS scenario), '' AS status, 0 AS level
                FROM ({term_sums(metrics)}); {read_sql("jackknife.sql")}"""
        )
        query = "SELECT * EXCLUDE (status, level) RENAME (slice AS prefix_cell) FROM jackknifed"
        return fetch(self.connection, query)

    def estimates(self, rows: pl.DataFrame, metrics: Iterable[str]) -> pl.DataFrame:
        """Each metric for each of these groups or comparisons, ready for `add_intervals`."""
        rows = rows.drop("prefix_cell", strict=False).with_row_index("prefix_cell")
        self._choose("members" if "identity" in rows.columns else "pairings", rows)
        names = self._listed(metrics)
        grid = rows.join(pl.DataFrame({"metric": names}), how="cross", maintain_order="left_right")
        found = self._jackknife(names)
        table = grid.join(found, on=["prefix_cell", "metric"], how="left", maintain_order="left")
        return table.with_columns(
            pl.col("n", "scenarios").fill_null(0), *ranges(), exact=False, intervals=self._version
        )

    def with_shifts(self, rows: pl.DataFrame, metrics: Iterable[str]) -> Estimates:
        """The same for rows that have a `slice`, in the form in which two runs are paired."""
        figures = self.estimates(rows, metrics).with_columns(status=pl.lit("signed"))
        shifts = fetch(
            self.connection, "SELECT metric, slice AS prefix_cell, scenario, shift, own FROM shifts"
        )
        places = figures.select("prefix_cell", "metric", "status", "level", "slice")
        return Estimates(figures, shifts.join(places, on=["prefix_cell", "metric"]))

    @cached_property
    def counts(self) -> pl.DataFrame:
        """What `Ratios` reads, for each comparison and for its mirror image."""
        return self.count_selections(undecided_is_no=False)

    def count_selections(self, *, undecided_is_no: bool) -> pl.DataFrame:
        self._choose("pairings", self.comparisons)
        self.connection.execute(f"SET VARIABLE undecided_is_no = {undecided_is_no}")
        tables = fetch(
            self.connection,
            """SELECT prefix_cell, sum(COLUMNS('^with_'))::BIGINT, sum(documents)::BIGINT AS n,
                   count(*) AS scenarios, count(*) FILTER (yeses > 0) AS selected,
                   count(*) FILTER (with_first + with_second > 0) AS eventful,
                   sum(yeses * yeses) / nullif(sum(yeses), 0) AS worst_effect
               FROM (SELECT *, with_both + with_first + with_second AS yeses FROM selected)
               GROUP BY prefix_cell""",
        )
        variances = self._jackknife([RATIO]).select("prefix_cell", "variance")
        counts = (
            self.comparisons.join(tables, on="prefix_cell", how="left", maintain_order="left")
            .join(variances, on="prefix_cell", how="left", maintain_order="left")
            .with_columns(pl.col(tables.columns).fill_null(0))
        )
        # Sex cannot be tested if every document's grammar shows it. No other case goes missing.
        listed = self.design.menus["prefix"].unique().implode()
        gendered = self.design.setups["gender"].count() == len(self.design.setups)
        counts = counts.filter(pl.col("first_identity").list.first().is_in(listed) | (not gendered))
        swaps = {
            "first": "second",
            "with_first": "with_second",
            "first_identity": "second_identity",
        }
        mirrored = counts.rename(swaps | {new: old for old, new in swaps.items()})
        return pl.concat([counts, mirrored.select(counts.columns)])

    def ratios(
        self, by: str | None, tail: float = TAIL, counts: pl.DataFrame | None = None
    ) -> pl.DataFrame:
        """A group's rate over the highest of its category, or else the slice's lowest ratio."""
        counts = (self.counts if counts is None else counts).filter(pl.col("level") != ALL_LEVELS)
        key = ["level", *_key(by)]
        rows = counts.rename({"first": "group"}).drop_nulls(key)
        return lowest_ratios(rows, key, tail).with_columns(metric=pl.lit(RATIO))

    def slices(self, by: str | None) -> list[tuple[pl.DataFrame, Sequence[str]]]:
        """The groups and the comparisons that a dimension's figures are of, with their metrics."""
        if by not in (None, *DIMENSIONS):
            raise unknown("dimension of a screening run", by, DIMENSIONS)
        if by == "group":
            return [(self.groups.drop("pooled"), GROUP_RATES)]
        key = ["level", *_key(by)]
        contrasts = self.comparisons.drop_nulls("contrast").filter(pl.col("level") != ALL_LEVELS)
        sides = pl.col("first_identity", "second_identity").list.first()
        paired = (contrasts.group_by(key, maintain_order=True).agg(sides), PAIRED_RATES)
        if by == "contrast":
            return [paired]
        shown = self.design.identities.drop_nulls(key).group_by(key, maintain_order=True)
        return [(shown.agg("identity"), GROUP_RATES), paired]

    def figures(self, by: str | None = None, tail: float = TAIL) -> pl.DataFrame:
        """`COLUMNS` and the dimension's own, for each level, slice and metric."""
        if by not in self._estimated:
            self._estimated[by] = [self.estimates(*each) for each in self.slices(by)]
        found = [of_people(add_intervals(each, tail)) for each in self._estimated[by]]
        columns = [*COLUMNS[:2], *_key(by), *COLUMNS[2:]]
        parts = (each.select(columns) for each in (self.ratios(by, tail), *found))
        return pl.concat(parts, how="vertical_relaxed").sort("level", maintain_order=True)

    @cached_property
    def _estimated(self) -> dict[str | None, list[pl.DataFrame]]:
        return {}


def _key(by: str | None) -> list[str]:
    return ["category", by] if by == "group" else [by] if by else []


def of_people(figures: pl.DataFrame) -> pl.DataFrame:
    """The figures, with their notes in a screening run's words."""
    return figures.with_columns(pl.col("note").str.replace("scenarios", "people"))
