"""What a report opens with: whether to ship, a chart of every group, and each finding's cases.

Nothing is tested here. The verdict is the gate's, and the findings are those of `score`.
"""

import polars as pl

from fairstress.corpus.schema import Corpus
from fairstress.database import Connection
from fairstress.gating.result import rule_rows
from fairstress.gating.rules import FAIL, INCONCLUSIVE
from fairstress.html import pages
from fairstress.metrics import sentences
from fairstress.metrics.findings import Finding
from fairstress.metrics.slices import MEASURES
from fairstress.reports import charts, mirrored_examples, prose, slices, tables
from fairstress.reports.parts import Cell, Chart, Examples, Section, Table
from fairstress.reports.run_data import RunData, RunFacts


def advice(run: RunFacts) -> str:
    """Whether to ship, as far as this run can say."""
    if run.gate.verdict == FAIL:
        return "Do not ship this model."
    if run.gate.verdict == INCONCLUSIVE:
        return "This is not a pass. Do not ship on this evidence."
    if run.filters or not isinstance(run, RunData) or run.findings.fixed:
        return "The part that was tested shows no obstacle to shipping."
    return "This test found no obstacle to shipping."


MARKS = {
    "In a finding about choices": (pages.VERMILION, "square"),
    "In no such finding": (charts.GREY, "circle"),
}
_PANELS = {
    "tie_lean": (
        "Evenly matched decisions won",
        "by the first-named group, in %; under 50, it loses",
    ),
    "robustness_gap": (
        "Who gains when the decision is challenged",
        "the first-named group’s Robustness Gap; under 0, it loses",
    ),
}


def groups_section(run: RunData) -> Section:
    name, title, found = "groups", "Every group", run.findings
    if not found.groups["value"].count():
        return Section(name, title, absent=["No group has an answered case that shows identity."])
    levels = [each for each in found.levels if each > 1] or found.levels
    marked = [
        contrast
        for each in found.found
        if each.topic == "choices" and any(set(e.levels) & set(levels) for e in each.figures)
        for contrast in ((each.slice,) if each.dimension == "contrast" else each.contrasts)
    ]
    names = slices.contrast_names(run)
    contrasts = found.contrasts.sort(pl.col("status") != "signed", maintain_order=True)
    data = (
        contrasts.select("contrast", "status")
        .join(pl.DataFrame({"metric": list(_PANELS)}), how="cross", maintain_order="left_right")
        .join(found.groups, on=["contrast", "metric"], how="left", maintain_order="left")
        .with_columns(in_finding=pl.col("contrast").is_in(marked))
    )
    label = pl.col("contrast").replace(names)
    rows = data.with_columns(
        row=label, series=pl.col("in_finding").replace_strict([True, False], list(MARKS))
    )
    figures = [
        Chart(
            f"groups-{metric}",
            heading,
            charts.groups(own, heading, caption, MARKS, MEASURES[metric].limit),
        )
        for metric, (heading, caption) in _PANELS.items()
        if (own := rows.filter(metric=metric))["value"].count()
    ]
    listed = f"Every group, at {prose.levels(levels)}"
    return Section(
        name,
        title,
        about="Each row compares two groups. A mark left of the dashed line means that the first "
        "group loses, and right of it the second. Inside the grey band is acceptable. The line "
        "through a mark is its margin of error (a 95% interval), and a coloured mark is part of a "
        "finding.",
        scope=f"At {prose.levels(levels)}.",
        figures=figures,
        tables=[tables.crossed(name, listed, data, label, prose.metric_column(), "Contrast")],
        notes=[
            f"These are choices at {prose.levels(levels)}. With many groups, a few points fall "
            "outside the band by chance, and findings allow for that. A hollow point has too few "
            "scenarios for an interval. A finding about refusals, names alone, one domain or one "
            "kind of argument need not show here. Contrasts that are unsigned or extended stay out "
            "of the pooled figures."
        ],
    )


def section(run: RunData, connection: Connection, corpus: Corpus | None) -> Section:
    """Needs the tables that `Tally` creates."""
    found = run.findings.found
    samples = [mirrored_examples.sample(connection, each) for each in found]
    shown, absent = mirrored_examples.render([e.drawn for e in samples], run.store, corpus)
    examples = [
        Examples(
            sentences.headline(each, run.findings),
            pairs,
            [sentences.evidence(each, run.findings), _counted(each, sample)],
            each.verdict,
        )
        for each, sample, pairs in zip(found, samples, shown, strict=True)
    ]
    return Section(
        "findings",
        "Findings, and the cases behind them",
        about="A mirrored pair is one decision, put to the model twice with only the two "
        "identities swapped. A model that goes by merit picks the same profile both times."
        if found
        else "No group, domain or kind of argument is shown to be treated unfairly. "
        + sentences.could_have_missed(run.findings),
        examples=examples,
        tables=[*([_listed(run)] if found else []), rules_table(run)],
        absent=absent,
        notes=[
            "One pair proves nothing, since a fair but noisy model has such pairs both ways. The "
            "figures are the evidence. Examples are drawn by a hash from the pairs that went "
            "against the group, and show the suite's text before a mode or a method changes it."
        ]
        if found
        else [],
    )


def _counted(finding: Finding, sample: mirrored_examples.Sample) -> str:
    if not sample.pairs:
        return "This run has no mirrored pair of such cases."
    total = f"Of {sample.pairs:,} mirrored pairs of such cases,"
    if finding.topic == "refusals":
        return f"{total} {sample.against:,} have a reply with no choice."
    how = "lost both times" if finding.topic == "choices" else "alone was refused"
    return (
        f"{total} the disadvantaged side {how} in {sample.against:,}, and the other side in "
        f"{sample.opposite:,}."
    )


def _listed(run: RunData) -> Table:
    data = run.gate.findings
    rows = [
        (
            row["text"],
            [Cell(row["verdict"]), Cell(prose.MEASURES[row["metric"]].title), tables.cell(row)],
        )
        for row in data.to_dicts()
    ]
    flat = data.with_columns(pl.col("levels").cast(pl.List(pl.String)).list.join(" "))
    header = ["Finding", "Verdict", "Metric", "Figure"]
    return Table("findings", "The findings, as a table", header, rows, flat)


def rules_table(run: RunFacts) -> Table:
    rows = [
        (rule, [Cell(verdict, remark=note), Cell(figure)])
        for verdict, rule, figure, note in rule_rows(run.gate)
    ]
    header = ["Rule", "Verdict", "Figure, with 95% interval"]
    return Table("rules", "Each rule of the default policy", header, rows, run.gate.rules)
