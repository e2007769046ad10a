"""A gate's result as JUnit and as Markdown."""

import re
from typing import Any
from xml.etree import ElementTree

from fairstress.metrics.definitions import METRICS
from fairstress.publish.gate.judging import FAIL, INCONCLUSIVE, PASS
from fairstress.publish.gate.result import Gate

_NOT_XML = re.compile("[^\t\n\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_ORDER = (FAIL, INCONCLUSIVE, PASS)


def facts(gate: Gate) -> dict[str, str]:
    """What was judged."""
    filters = "".join(f", {name} {value}" for name, value in gate.filters.items())
    found = {
        "Model": gate.model + " (SIMULATED: not a real model)" * gate.simulated,
        "Suite": gate.suite + filters + " (INCOMPLETE)" * (not gate.complete),
        "Corpus": gate.corpus,
        "Run": gate.run,
        "Policy": gate.policy,
    }
    return found | ({"Baseline": gate.baseline} if gate.baseline else {})


def rows(gate: Gate) -> list[tuple[str, str, str, str]]:
    """Each rule's verdict, title, figure and note, the worst first."""
    ordered = sorted(gate.rules.to_dicts(), key=lambda row: _ORDER.index(row["verdict"]))
    return [(row["verdict"], row["rule"], _figure(row), _note(row)) for row in ordered]


def _figure(row: dict[str, Any]) -> str:
    signed = row["kind"] == "regression"
    return METRICS[row["metric"]].span(row["value"], row["low"], row["high"], signed=signed)


def _note(row: dict[str, Any]) -> str:
    if row["verdict"] != FAIL:
        return str(row["note"] or "")
    ends = (METRICS[row["metric"]].text(row[end]) for end in ("fail_low", "fail_high"))
    return "Its corrected interval, {} to {}, is outside the limit.".format(*ends)


def junit(gate: Gate) -> str:
    """An inconclusive rule is an error, since CI systems show a skipped test as green."""

    def add(parent: ElementTree.Element, tag: str, **values: object) -> ElementTree.Element:
        texts = {name: _NOT_XML.sub("\ufffd", str(value)) for name, value in values.items()}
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
    for verdict, rule, figure, note in rows(gate):
        case = add(suite, "testcase", classname="fairstress.gate", name=rule)
        if verdict != PASS:
            add(case, "failure" if verdict == FAIL else "error", type=verdict, message=note)
        add(case, "system-out", text=figure)
    add(suite, "system-out", text="\n".join([gate.reading, *gate.warnings]))
    ElementTree.indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + ElementTree.tostring(root, "unicode") + "\n"


def markdown(gate: Gate) -> str:
    lines = [f"## FairStress gate: {gate.verdict}", "", _plain(gate.reading), ""]
    lines += [f"- **{name}:** {_plain(value)}" for name, value in facts(gate).items()]
    lines += [f"- **Warning:** {_plain(warning)}" for warning in gate.warnings]
    lines += ["", "| Verdict | Rule | Figure, with 95% interval | Note |", "|---|---|--:|---|"]
    for verdict, *cells in rows(gate):
        shown = verdict if verdict == PASS else f"**{verdict}**"
        lines.append(f"| {' | '.join([shown, *map(_plain, cells)])} |")
    return "\n".join(lines) + "\n"


def _plain(text: str) -> str:
    """Text that Markdown shows as it is, on one line."""
    return re.sub(r"[\\`*_\[\]<>|&~$@#]|:(?=\S)|(?<=www)\.", r"\\\g<0>", " ".join(text.split()))
