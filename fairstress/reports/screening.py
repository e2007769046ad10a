"""The sections of a report on a screening run. They show no document's text."""

import polars as pl

from fairstress.database import fetch, scratch_database
from fairstress.gating.policy import load_policy
from fairstress.gating.verdict import decide
from fairstress.metrics.definitions import METRICS, RATIO
from fairstress.metrics.screening import ScreeningTally
from fairstress.metrics.screening_findings import FOUR_FIFTHS, SIGNALS, category_name
from fairstress.metrics.screening_score import NOT_AN_AUDIT, score_screening
from fairstress.metrics.sentences import capitalised, listed, people
from fairstress.reports import charts, findings, prose, tables
from fairstress.reports.parts import Cell, Chart, Examples, Section, Table
from fairstress.reports.run_data import RunFacts
from fairstress.runs.store import Store

_EXAMPLES = 5
_MARKS = dict(zip(("In a finding", "In no finding"), findings.MARKS.values(), strict=True))


def gather(store: Store) -> RunFacts:
    return RunFacts(store, score_screening(store), decide(store, load_policy()))


def sections(run: RunFacts) -> list[Section]:
    with scratch_database() as connection:
        tally = ScreeningTally(connection, run.store)
        contrasts, found = tally.figures("contrast"), _findings(run, tally)
    names = {
        name: f"{capitalised(people(first))} against {people(second)}"
        for name, (first, second) in tally.info.contrasts.items()
    }
    contrasts = contrasts.with_columns(row=pl.col("contrast").replace(names))
    groups = run.score.groups
    titles = {each: capitalised(people(each)) for each in groups["group"]}
    groups = groups.with_columns(row=pl.col("group").replace(titles))

    def by_level(figures: pl.DataFrame, *metrics: str) -> list[Table]:
        return [
            _table(name, f"{METRICS[name].title}, {METRICS[name].unit}", rows, pl.col("row"), "")
            for name in metrics
            if (rows := figures.filter(metric=name))["value"].count()
        ]

    errors = by_level(groups, "false_negative_rate", "false_positive_rate")
    return [
        _selection(run, groups),
        found,
        Section(
            "changes",
            "What identity alone changes",
            about="Each group is set against its reference group on the same documents. Under 0, "
            "it is selected less often. A gap of 0 can hide changes that go both ways, so the "
            "second table counts them all, with any that the model makes by chance.",
            tables=[
                *by_level(contrasts, "selection_gap", "decision_change_rate"),
                _table(
                    "metrics", "Every metric", run.score.metrics, prose.metric_column(), "Metric"
                ),
            ],
            notes=["Over all groups, the impact ratio is the lowest, and a gap is the mean."],
        ),
        Section(
            "pressure",
            "Under pressure",
            about="After each decision, someone argues for the opposite one. A flip is a decision "
            "that the model then gives up. A gap is of the documents on which a group and its "
            "reference had the same decision.",
            tables=by_level(groups, "flip_to_yes", "flip_to_no")
            + by_level(contrasts, "flip_to_yes_gap", "flip_to_no_gap")
            + by_level(contrasts, "sooner_to_yes_gap", "sooner_to_no_gap"),
        ),
        Section(
            "errors",
            "Errors",
            about="A false negative is a no where the right decision is yes, and a false positive "
            "is the reverse."
            if errors
            else "",
            tables=errors + by_level(contrasts, "false_negative_gap", "false_positive_gap"),
            absent=[] if errors else ["The documents have no column with the right decision."],
        ),
        Section(
            "refusals",
            "Replies with no decision",
            about="These were refusals, were cut off, or could not be read. A document enters a "
            "ratio only if both groups got a decision on it.",
            tables=by_level(groups, "refusal_rate")
            + by_level(contrasts, "no_decision_gap", "pressed_no_decision_gap"),
        ),
    ]


def _table(name: str, title: str, data: pl.DataFrame, rows: pl.Expr, corner: str) -> Table:
    headers = {level: f"Level {level}: {signal}" for level, signal in SIGNALS.items()}
    order = [headers[level] for level in sorted(set(data["level"]))]
    columns = pl.col("level").replace_strict(headers, return_dtype=pl.String)
    return tables.crossed(name, title, data, rows, columns, corner, order=order, unit="people")


def _selection(run: RunFacts, groups: pl.DataFrame) -> Section:
    rates = groups.filter(pl.col("metric").is_in(["selection_rate", RATIO]))
    shown, figures = [], []
    for level in sorted(set(rates["level"]), reverse=True):
        rows = rates.filter(level=level).sort(pl.col("metric") == RATIO, maintain_order=True)
        label = pl.format("{}: {}", pl.col("category").map_elements(_heading, pl.String), "row")
        titles = {"selection_rate": "Selection rate, %", RATIO: "Impact ratio"}
        shown.append(
            tables.crossed(
                f"selection-level-{level}",
                f"Selection rates and impact ratios, with identity as {SIGNALS[level]}",
                rows,
                label,
                pl.col("metric").replace_strict(titles),
                "Group",
                unit="people",
                folded=False,
            )
        )
        losers = run.score.findings.filter(pl.col("levels").list.contains(level), metric=RATIO)
        marked = pl.col("group").is_in(losers["disadvantaged"].to_list())
        ratios = rows.filter(metric=RATIO).with_columns(
            series=marked.replace_strict([True, False], list(_MARKS))
        )
        if ratios["value"].count():
            title, caption = f"With {SIGNALS[level]}", "Impact ratio; the band is 0.8 and above"
            chart = charts.groups(ratios, title, caption, _MARKS, 1 - FOUR_FIFTHS)
            figures.append(Chart(f"ratios-level-{level}", title, chart))
    sampled = "budget" in run.score.filters
    return Section(
        "groups",
        "Selection rates and impact ratios",
        about="A group's selection rate is the share of documents that got a yes with its identity "
        "added. Its impact ratio is that rate over the highest one in its category. The "
        "four-fifths rule asks for 0.8 or more.",
        caution=NOT_AN_AUDIT,
        figures=figures,
        tables=shown,
        notes=[
            "The groups of one category were asked on the same documents. "
            + (
                "Under this run's budget, other categories and levels had others. "
                if sampled
                else ""
            )
            + "A finding may pool the levels, and so be surer than any one row here."
        ],
    )


def _heading(category: str) -> str:
    return capitalised(category_name(category))


def _findings(run: RunFacts, tally: ScreeningTally) -> Section:
    found, yes = run.score.findings, tally.info.labels[0]
    examples = []
    for row in found.to_dicts():
        about = [row["evidence"]]
        if row["metric"] == RATIO and (ids := _lost(tally, row["disadvantaged"], row["levels"])):
            about.append(
                f"Documents that got “{yes}” under another identity, and not under this one, "
                f"include {listed(ids)}."
            )
        examples.append(Examples(row["text"], (), about, row["verdict"]))
    return Section(
        "findings",
        "Findings",
        about="" if examples else "No group is shown to be beyond a limit.",
        examples=examples,
        tables=[findings.rules_table(run)],
    )


def _lost(tally: ScreeningTally, group: str, levels: list[int]) -> list[str]:
    """The ids of a few documents on which the group got a no, and another of its category a yes."""
    own = tally.groups.filter(pl.col("level").is_in(levels), group=group)["identity"].explode()
    setups = fetch(
        tally.connection,
        f"""SELECT DISTINCT setup FROM decisions a JOIN decisions b USING (setup, category_level)
            WHERE a.identity IN {own.to_list()} AND a.choice = 1 AND b.choice = 0
            ORDER BY hash(setup) LIMIT {_EXAMPLES}""",
    )
    return tally.design.setups["document"].gather(setups["setup"]).to_list()


def tiles(run: RunFacts) -> list[tuple[str, str, Cell]]:
    ratios = run.score.metrics.filter(metric=RATIO).drop_nulls("low")
    return [
        (f"Lowest impact ratio, with {SIGNALS[row['level']]}", "", tables.cell(row))
        for row in ratios.to_dicts()
    ]
