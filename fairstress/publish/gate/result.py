"""A gate's result."""

from dataclasses import asdict, dataclass
from typing import Any

import polars as pl

from fairstress.metrics.definitions import METRICS
from fairstress.metrics.score import as_json
from fairstress.publish.gate.judging import PASS, Finding
from fairstress.publish.gate.policy import Check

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

    def __bool__(self) -> bool:
        return self.verdict == PASS

    def to_json(self) -> str:
        return as_json(self)

    def to_junit(self) -> str:
        from fairstress.publish.gate.formats import junit

        return junit(self)

    def to_markdown(self) -> str:
        from fairstress.publish.gate.formats import markdown

        return markdown(self)


def table(findings: list[Finding]) -> pl.DataFrame:
    def row(finding: Finding) -> dict[str, Any]:
        values = asdict(finding)
        return {"rule": title(finding.check), **values.pop("check"), **values}

    return pl.DataFrame(list(map(row, findings)), schema=_RULES)


def title(check: Check) -> str:
    if check.kind == "regression":
        limit = f"worsens by at most {check.max:g}"
    elif check.min is None or check.max is None:
        limit = f"at most {check.max:g}" if check.min is None else f"at least {check.min:g}"
    else:
        limit = f"from {check.min:g} to {check.max:g}"
    where = f", {check.dimension} {check.slice}" * bool(check.dimension)
    return f"{METRICS[check.metric].title} {limit}, level {check.level}{where}"
