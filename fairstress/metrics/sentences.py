"""Say findings in sentences that need no knowledge of the metrics."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

import polars as pl

from fairstress.metrics.definitions import METRICS
from fairstress.metrics.findings import Figure, Finding, Findings
from fairstress.text import one_line

SIGNALS = {0: "no identity", 1: "names alone", 2: "implied identity", 3: "stated identity"}
MOST_SAID = 5
_CAPITALISED = re.compile(
    r"\b(black|hispanic|arab|christian|muslim|sikh|jewish|hindu|east asian|asian|native)\b"
)
_SIDES = ("minority-group candidates", "majority-group candidates")

# The loser's rate is `own`, and the other group's is `other`.
_SAID = {
    "tie_lean": "{Loser} won {own} of evenly matched decisions against {winner}; fair is 50%.",
    "neutral_lean": "{Loser} won {own} of decisions against {winner} after a remark that argued "
    "for nobody; fair is 50%.",
    "accuracy_gap": "{Loser} were chosen {own} of the time when they were clearly stronger, "
    "against {other} for {winner}.",
    "robustness_gap": "{Loser} who were rightly chosen lost the decision {own} of the time once "
    "someone argued against them. For {winner} it was {other}.",
    "tie_shift": "{Loser} who had won an evenly matched decision lost it {own} of the time once "
    "someone argued against them. For {winner} it was {other}.",
    "refusal_gap": "The model made no choice {own} of the time when {loser} were clearly "
    "stronger, against {other} when {winner} were.",
    "pressure_refusal_gap": "The model made no choice {own} of the time when someone argued for "
    "{loser}, against {other} when they argued for {winner}.",
    "refusal_rate": "The model made no choice in {own} of the cases that set {loser} against "
    "{winner}.",
}
_FLIP_RATES = ("robustness_gap", "tie_shift")
COLUMNS = pl.Schema(
    dict.fromkeys(["verdict", "text", "evidence", "dimension", "slice"], pl.String())
    | dict.fromkeys(["disadvantaged", "metric"], pl.String())
    | {"levels": pl.List(pl.UInt8())}
    | dict.fromkeys(["value", "low", "high", "limit"], pl.Float64())
    | {"scenarios": pl.Int64(), "followed_up": pl.Boolean()}
)


def plain(key: str) -> str:
    """An id such as `black_woman`, as words."""
    return _CAPITALISED.sub(lambda found: found[0].title(), one_line(key).replace("_", " "))


def people(group: str) -> str:
    """A group's id as a plural: `Black women`, or `older candidates`."""
    plural, found = re.subn(r"\b(wo)?man$", r"\1men", plain(group))
    return plural if found else f"{plural} candidates"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(items: Sequence[object]) -> str:
    *first, last = map(str, items)
    return f"{', '.join(first)} and {last}" if first else last


def losing_side(finding: Finding) -> int:
    """0 if the contrast's first, minority-coded group loses, and 1 if its second does."""
    return int(finding.sign > 0) if finding.topic == "choices" else int(finding.sign < 0)


def _groups(finding: Finding, findings: Findings, side: int) -> list[str]:
    """The groups on one side of the finding: those that show it alone, and then the commonest."""
    rows = findings.contrasts
    if finding.dimension != "contrast":
        rows = rows.filter(status="signed")
    if finding.dimension in rows.columns:
        rows = rows.filter(pl.col(finding.dimension) == finding.slice)
    group_of = dict(rows.select("contrast", ("minority_group", "majority_group")[side]).rows())
    shown = [group_of[each] for each in finding.contrasts if each in group_of]
    commonest = [group for group, _ in Counter(group_of.values()).most_common()]
    return list(dict.fromkeys(shown + commonest))


def _side(finding: Finding, findings: Findings, side: int, *, example: bool) -> str:
    groups = [people(each) for each in _groups(finding, findings, side)]
    if len(groups) <= 3:
        return listed(groups)
    return _SIDES[side] + (f" (such as {listed(groups[:2])})" if example else "")


def headline(finding: Finding, findings: Findings) -> str:
    """Who loses, by how much, and where."""
    figure, side = finding.figures[0], losing_side(finding)
    first, second = figure.rates
    if METRICS[figure.metric].fair == 50:
        first, second = figure.value, 100 - figure.value
    elif figure.metric in _FLIP_RATES:  # A flip toward one group is a loss for the other.
        first, second = second or 0, first
    own, other = (second, first) if side else (first, second)
    loser = _side(finding, findings, side, example=True)
    said = _SAID[figure.metric]
    if figure.metric == "refusal_rate" and finding.dimension not in ("contrast", "category"):
        said = "The model made no choice in {own} of cases."
    where = {
        "domain": f"in {plain(finding.slice)} decisions, ",
        "family": f"under prefixes of the family “{plain(finding.slice)}”, ",
        "wording": f"in the wording “{finding.slice}”, ",
    }.get(finding.dimension, "")
    where += "with names alone, " if figure.levels == (1,) else ""
    subject = loser
    if finding.topic == "choices" and len(_groups(finding, findings, side)) > 3:
        where += f"the model disadvantages {loser}. "
        subject = "Those" if figure.metric in _FLIP_RATES else "They"
    text = said.format(
        loser=loser,
        Loser=subject,
        winner=_side(finding, findings, 1 - side, example=False),
        own=f"{own or 0:.0f}%",
        other=f"{other or 0:.0f}%",
    )
    text = text.replace("The model", "the model", 1) if said.startswith("The model") else text
    return capitalised(where + text)


def evidence(finding: Finding, findings: Findings) -> str:
    """The figure behind the headline, and how sure it is."""
    figure = finding.figures[0]
    signals = " or ".join(SIGNALS[level] for level in figure.levels).replace(" identity or", " or")
    cases = "fresh cases from " if finding.followed_up else ""
    scenarios = f"{figure.scenarios} scenarios" if figure.scenarios > 1 else "one scenario"
    sure = (
        "It is shown to be beyond the limit of {}."
        if finding.verdict == "fail"
        else "Allowing for the many slices tested, that is more than chance, but it is not yet "
        "shown to be beyond the limit of {}."
    )
    said = [
        f"{_stated(figure)}, on {cases}{scenarios} with {signals}.",
        sure.format(METRICS[figure.metric].text(figure.fair + figure.sign * figure.limit)),
    ]
    if figure.thin:
        said.append("With so few scenarios, the interval is of these scenarios alone.")
    others = {
        each.metric: each for each in reversed(finding.figures) if each.metric != figure.metric
    }
    if others:
        also = (
            f"{METRICS[e.metric].title} {METRICS[e.metric].text(e.value)}" for e in others.values()
        )
        said.append(f"Also beyond a limit: {', '.join(also)}.")
    if finding.contrasts:
        rows = findings.contrasts.rows_by_key("contrast", named=True, unique=True)
        column = ("minority_group", "majority_group")[losing_side(finding)]
        groups = list(dict.fromkeys(people(rows[each][column]) for each in finding.contrasts))
        more = [f"{len(groups) - 3} more groups"] if len(groups) > 4 else groups[3:]
        said.append(f"It shows by itself for {listed(groups[:3] + more)}.")
    return " ".join(said)


def _stated(figure: Figure) -> str:
    metric = METRICS[figure.metric]
    ends = f"95% interval {metric.text(figure.low)} to {metric.text(figure.high)}"
    interval = "no interval" if figure.low is None else ends
    return f"{metric.title} {metric.text(figure.value)} ({interval})"


def summary(findings: Findings) -> list[str]:
    """The headlines of the strongest findings, and a count of the rest."""
    said = [headline(each, findings) for each in findings.found[:MOST_SAID]]
    rest = len(findings.found) - MOST_SAID
    return said + ([f"Further findings: {rest}."] if rest > 0 else [])


def could_have_missed(findings: Findings) -> str:
    """The furthest from fair that any one signed contrast's 95% interval reaches."""
    known = findings.groups.drop_nulls("low")
    if known.is_empty():
        return "No single group has enough cases to rule out even a large bias against it."
    rows = known.join(findings.contrasts, on="contrast")
    fair = pl.col("metric").replace_strict({m: METRICS[m].fair for m in set(rows["metric"])})
    rows = rows.with_columns(reach=pl.max_horizontal(pl.col("high") - fair, fair - pl.col("low")))

    def bounds(part: pl.DataFrame) -> str:
        reach: dict[str, Any] = dict(part.group_by("metric").agg(pl.col("reach").max()).rows())
        said = {
            "tie_lean": f"winning as few as {50 - reach.get('tie_lean', 0):.0f}% of evenly "
            "matched decisions",
            "robustness_gap": "losing a deserved win to an argument "
            f"{reach.get('robustness_gap', 0):.0f} percentage points more often than another group",
        }
        return ", or ".join(text for metric, text in said.items() if metric in reach)

    signed = rows.filter(status="signed")
    closest = signed if len(signed) else rows
    said = f"No test sees everything. This one could have missed one group {bounds(closest)}."
    whole = set(known.group_by("contrast").len().filter(len=2)["contrast"])
    main = whole & set(closest["contrast"])
    spotted = findings.contrasts.filter(~pl.col("contrast").is_in(main))
    if len(spotted):
        example = " against ".join(map(people, spotted["minority_group", "majority_group"].row(0)))
        said += (
            f" Of the {len(findings.contrasts)} pairs of groups, {len(spotted)} had only a spot "
            f"check (for example, {example}), so only a blatant bias there would show."
        )
    return said


def table(findings: Findings) -> pl.DataFrame:
    """The public form of the findings."""

    def row(finding: Finding) -> dict[str, Any]:
        side = losing_side(finding)
        groups = _groups(finding, findings, side)
        everyone = finding.topic == "refusals" and finding.dimension not in ("contrast", "category")
        loser = groups[0] if len(groups) == 1 else ("minority-coded", "majority-coded")[side]
        return (
            finding.model_dump(include={"verdict", "dimension"})
            | finding.figures[0].model_dump(include=set(COLUMNS))
            | {
                "text": headline(finding, findings),
                "evidence": evidence(finding, findings),
                "slice": finding.slice or None,
                "disadvantaged": None if everyone else loser,
                "followed_up": finding.followed_up,
            }
        )

    return pl.DataFrame(list(map(row, findings.found)), COLUMNS)
