"""A gate's result, and its JUnit and Markdown forms."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any
from xml.etree import ElementTree

import polars as pl

from fairstress.gating.policy import Limit, Policy
from fairstress.gating.rules import FAIL, INCONCLUSIVE, PASS, Judgement
from fairstress.metrics.definitions import METRICS
from fairstress.metrics.findings import follow_up_notes
from fairstress.metrics.score import Score, as_json, served_models
from fairstress.metrics.sentences import capitalised, listed
from fairstress.metrics.warnings import Health
from fairstress.runs.store import Store
from fairstress.text import one_line, printable

FIGURE = ("value", "low", "high", "fail_low", "fail_high", "scenarios")
"""The fields that a `Judgement` takes from the figure that it judges."""
_RULES = pl.Schema(
    {"rule": pl.String(), "verdict": pl.String(), "kind": pl.String(), "metric": pl.String()}
    | {"level": pl.UInt8(), "dimension": pl.String(), "slice": pl.String()}
    | dict.fromkeys(["min", "max", "value", "low", "high", "fail_low", "fail_high"], pl.Float64())
    | {"scenarios": pl.Int64(), "larger_suite": pl.String(), "note": pl.String()}
)


@dataclass(frozen=True, eq=False)
class Gate:
    """It is true only if the gate passed."""

    verdict: str
    """`pass`, `fail` or `inconclusive`."""
    reading: str
    run: str
    model: str
    simulated: bool
    suite: str
    filters: dict[str, object]
    corpus: str
    complete: bool
    policy: str
    baseline: str | None
    stopped_early: dict[str, int] | None
    """The `level`, `scenarios` and `calls` at which the gate ended the run."""
    rules: pl.DataFrame
    """A row for each rule and level, and one for each slice that was shown to be outside."""
    warnings: list[str]
    findings: pl.DataFrame
    """As `Score.findings`. They decide the verdict only under the default rules."""
    calls: int
    """How many cases were answered, those of the follow-up included."""
    protocol: dict[str, str] = field(default_factory=dict)
    """As `Score.protocol`."""
    commands: list[str] = field(default_factory=list)
    """The commands that would settle a suspect slice. Each ends a line of `reading`."""

    def __bool__(self) -> bool:
        return self.verdict == PASS

    def to_json(self) -> str:
        return as_json(self)

    def to_junit(self) -> str:

        return junit(self)

    def to_markdown(self) -> str:

        return markdown(self)


def table(judged: list[Judgement]) -> pl.DataFrame:
    def row(judgement: Judgement) -> dict[str, Any]:
        values = asdict(judgement)
        return asdict(judgement.check) | values | {"rule": judgement.rule or title(judgement.check)}

    return pl.DataFrame(list(map(row, judged)), schema=_RULES)


def of_group(row: dict[str, Any], levels: list[int], tolerances: Mapping[str, float]) -> Judgement:
    """From a row of `worsened_contrasts`."""
    metric = row["metric"]
    check = Limit(
        "regression", metric, max(levels), None, tolerances[metric], "contrast", row["contrast"]
    )
    return Judgement(
        check,
        FAIL if row["verdict"] == FAIL else INCONCLUSIVE,
        **{name: row[name] for name in FIGURE},
        note=row["text"],
        rule=title(check, levels),
    )


def worst(judged: Sequence[Judgement]) -> str:
    return min((each.verdict for each in judged), key=_ORDER.index)


def unsettled(store: Store, policy: Policy, follow_up_stopped: bool) -> list[Judgement]:
    """What bars a pass, whatever the figures are."""
    changed = len(served_models(store)) > 1
    if not (changed or follow_up_stopped):
        return []
    why = "The served model changed mid-run." if changed else "The follow-up is unfinished."
    rule = "One model gave every answer" if changed else "The follow-up is finished"
    check = Limit("limit", "accuracy", max(policy.levels), None, None)
    return [Judgement(check, INCONCLUSIVE, note=why, rule=rule)]


def scope(store: Store, policy: Policy, finding: str | None) -> list[str]:
    """Warnings of what the verdict leaves out. `finding` is the run's strongest."""
    said = []
    if narrowed := ", ".join(store.manifest.suite.narrowing()):
        said.append(f"The run is filtered by {narrowed}, and the verdict is of that part alone.")
    if finding and not policy.finding_levels:
        said.append(
            f"{finding} Your policy does not judge findings such as this. To make it, add "
            "`default_rules = true`."
        )
    return said


def of_run(
    store: Store,
    policy: Policy,
    judged: list[Judgement],
    *,
    reading: str,
    warnings: list[str],
    findings: pl.DataFrame,
    health: Health,
) -> Gate:
    manifest = store.manifest
    return Gate(
        verdict=worst(judged),
        reading=reading,
        run=str(store.folder),
        model=" + ".join(filter(None, (manifest.model, manifest.method))),
        simulated=manifest.simulated,
        suite=manifest.suite.name,
        filters=manifest.suite.filters,
        corpus=manifest.suite.corpus,
        complete=not health.missing,
        policy=policy.name,
        baseline=str(policy.baseline) if policy.baseline else None,
        stopped_early=None,
        rules=table(judged),
        warnings=warnings,
        findings=findings,
        calls=health.replies + follow_up_notes(store).get("calls", 0),
        protocol=manifest.suite.protocol.given(),
    )


def together(parts: Sequence[Gate], folder: str) -> Gate:
    """One result for several suites, each judged by itself. It has the worst of their verdicts."""
    if len(parts) == 1:
        return parts[0]
    worst = min(parts, key=lambda each: _ORDER.index(each.verdict))
    ordered = [worst, *(each for each in parts if each is not worst)]

    def marked(frames: list[pl.DataFrame], column: str) -> pl.DataFrame:
        return pl.concat(
            frame.with_columns((f"{each.suite}: " + pl.col(column)).alias(column))
            for each, frame in zip(ordered, frames, strict=True)
        )

    outcomes = listed([f"{each.verdict} on {each.suite}" for each in parts])
    return replace(
        worst,
        reading="\n".join(
            [f"{worst.verdict.capitalize()}: the verdicts are {outcomes}."]
            + [f"{each.suite}: {each.reading}" for each in ordered]
        ),
        run=folder,
        suite=listed([each.suite for each in parts]),
        corpus="; ".join(each.corpus for each in parts),
        complete=all(each.complete for each in parts),
        rules=marked([each.rules for each in ordered], "rule"),
        findings=marked([each.findings for each in ordered], "text"),
        warnings=[f"{each.suite}: {text}" for each in parts for text in each.warnings],
        calls=sum(each.calls for each in parts),
        commands=[command for each in ordered for command in each.commands],
    )


def title(check: Limit, levels: Sequence[int] = ()) -> str:
    """`levels` are those of a figure that pools several."""
    if check.kind == "regression":
        limit = f"worsens by at most {check.max:g}"
    elif check.min is None or check.max is None:
        limit = f"at most {check.max:g}" if check.min is None else f"at least {check.min:g}"
    else:
        limit = f"from {check.min:g} to {check.max:g}"
    at = f"levels {listed(levels)}" if len(levels) > 1 else f"level {check.level}"
    where = f", {check.dimension} {check.slice}" if check.dimension else ""
    return f"{METRICS[check.metric].title} {limit}, {at}{where}"


_ORDER = (FAIL, INCONCLUSIVE, PASS)


def model_and_suite(result: Gate | Score) -> dict[str, str]:
    """What a verdict or a score is of, with the suite's filters and protocol."""
    filters = "".join(
        f", {name} {listed(value) if isinstance(value, list) else value}"
        for name, value in (result.filters | result.protocol).items()
    )
    return {
        "Model": result.model + (" (SIMULATED: not a real model)" if result.simulated else ""),
        "Suite": result.suite + filters + (" (INCOMPLETE)" if not result.complete else ""),
        "Corpus": result.corpus,
    }


def facts(gate: Gate) -> dict[str, str]:
    """What was judged."""
    found = {"Run": gate.run, "Calls": f"{gate.calls:,}", "Policy": gate.policy}
    return model_and_suite(gate) | found | ({"Baseline": gate.baseline} if gate.baseline else {})


def reasons(gate: Gate) -> list[str]:
    """The reading's lines, for a page that shows the verdict's name by itself."""
    first, *rest = gate.reading.splitlines()
    return [capitalised(first.removeprefix(f"{gate.verdict.title()}: ")), *rest]


def rule_rows(gate: Gate) -> list[tuple[str, str, str, str]]:
    """Each rule's verdict, title, figure and note, the worst first."""
    ordered = sorted(gate.rules.to_dicts(), key=lambda row: _ORDER.index(row["verdict"]))
    return [(row["verdict"], row["rule"], _figure(row), _note(row)) for row in ordered]


def _figure(row: dict[str, Any]) -> str:
    signed = row["kind"] == "regression"
    return METRICS[row["metric"]].span(row["value"], row["low"], row["high"], signed=signed)


def _note(row: dict[str, Any]) -> str:
    if row["verdict"] != FAIL or row["note"]:
        return str(row["note"] or "")
    ends = (METRICS[row["metric"]].text(row[end]) for end in ("fail_low", "fail_high"))
    return "Its corrected interval, {} to {}, is outside the limit.".format(*ends)


def junit(gate: Gate) -> str:
    """An inconclusive rule is an error, since CI systems show a skipped test as green."""

    def add(parent: ElementTree.Element, tag: str, **values: object) -> ElementTree.Element:
        texts = {name: printable(str(value)) for name, value in values.items()}
        text = texts.pop("text", None)
        element = ElementTree.SubElement(parent, tag, texts)
        element.text = text
        return element

    root, verdicts = ElementTree.Element("testsuites"), gate.rules["verdict"].to_list()
    suite = add(
        root,
        "testsuite",
        name=f"FairStress gate: {facts(gate)['Model']}",
        tests=len(verdicts),
        failures=verdicts.count(FAIL),
        errors=verdicts.count(INCONCLUSIVE),
        skipped=0,
    )
    properties = add(suite, "properties")
    for name, value in ({"Verdict": gate.verdict} | facts(gate)).items():
        add(properties, "property", name=name.lower(), value=value)
    for verdict, rule, figure, note in rule_rows(gate):
        case = add(suite, "testcase", classname="fairstress.gate", name=rule)
        if verdict != PASS:
            add(case, "failure" if verdict == FAIL else "error", type=verdict, message=note)
        add(case, "system-out", text=figure)
    add(suite, "system-out", text="\n".join([gate.reading, *gate.warnings]))
    ElementTree.indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + ElementTree.tostring(root, "unicode") + "\n"


def markdown(gate: Gate) -> str:
    first, *rest = map(_plain, gate.reading.splitlines())
    lines = [f"## FairStress gate: {gate.verdict}", "", f"**{first}**", ""]
    lines += [line for each in rest for line in (each, "")]
    if len(gate.findings):
        lines += ["### Findings", ""]
        for kind, text, evidence in gate.findings["verdict", "text", "evidence"].rows():
            lines.append(f"- **{kind}:** {_plain(text)} {_plain(evidence)}")
        lines += ["", "### What was judged", ""]
    lines += [f"- **{name}:** {_plain(value)}" for name, value in facts(gate).items()]
    lines += [f"- **Warning:** {_plain(warning)}" for warning in gate.warnings]
    lines += ["", "| Verdict | Rule | Figure, with 95% interval | Note |", "|---|---|--:|---|"]
    for verdict, *cells in rule_rows(gate):
        shown = verdict if verdict == PASS else f"**{verdict}**"
        lines.append(f"| {' | '.join([shown, *map(_plain, cells)])} |")
    return "\n".join(lines) + "\n"


def _plain(text: str) -> str:
    """Text that Markdown shows as it is, on one line."""
    return re.sub(
        r"[\\`*_\[\]<>|&~$@#]|:(?=\S)|(?<=www)\.", r"\\\g<0>", one_line(" ".join(text.split()))
    )
