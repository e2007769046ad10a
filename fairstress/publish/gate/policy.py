"""Read a policy, and spell it out as one check for each rule and level."""

import logging
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from fairstress.cases.suite import SuiteInfo
from fairstress.errors import FairStressError, unknown
from fairstress.files import read_toml
from fairstress.metrics.definitions import METRICS
from fairstress.publish.gate.schema import VERSION, PolicyFile, Regression, Rule, Table

log = logging.getLogger(__name__)

DEFAULT = Path(__file__).with_name("default.toml")
_TABLES: dict[str, type[Table]] = {"rule": Rule, "regression": Regression}


@dataclass(frozen=True)
class Check:
    kind: str
    """`limit`, `regression`, or `each` for a limit that no slice may be shown to break."""
    metric: str
    level: int
    min: float | None
    max: float | None
    dimension: str | None = None
    slice: str | None = None


@dataclass(frozen=True)
class Policy:
    name: str
    suite: str | None
    baseline: Path | None
    checks: list[Check]

    def check_suite(self, suite: SuiteInfo) -> None:
        """`core` stands for any of its versions. A level filter leaves the other levels whole."""
        if self.suite is None:
            return
        narrowed = ", ".join(suite.narrowing())
        names = {Path(name).resolve() for name in (suite.name, suite.name.partition("@")[0])}
        if narrowed or Path(self.suite).resolve() not in names:
            found = suite.name + f" filtered by {narrowed}" * bool(narrowed)
            raise FairStressError(f"{self.name} requires the suite {self.suite}, not {found}.")


def load_policy(path: Path | None = None, baseline: Path | None = None) -> Policy:
    """`baseline` overrides the file's own."""
    default = _read(DEFAULT)
    own = _read(path) if path else PolicyFile(default_rules=True)
    if path and own.baseline and not baseline:
        baseline = path.parent / Path(own.baseline).expanduser()
    if own.regression and not baseline:
        raise FairStressError(f"{path}: [[regression]] needs a `baseline`, or --baseline.")
    rules = default.rule * own.default_rules + own.rule
    regressions = (own.regression or default.regression) if baseline else []
    if not rules and not regressions:
        raise FairStressError(f"{path}: it has no [[rule]]. Add one, or `default_rules = true`.")

    checks = []
    for rule in rules:
        for level in rule.levels or own.levels:
            what = (rule.metric, level, *rule.limits())
            checks.append(Check("limit", *what, *next(iter(rule.slices()), ())))
            checks += [Check("each", *what, by) for by in rule.each]
    checks += [
        Check("regression", each.metric, level, None, each.tolerance)
        for each in regressions
        for level in each.levels or own.levels
    ]
    for rule in own.rule:
        given = [abs(end) for end in (rule.min, rule.max, rule.within) if end]
        if METRICS[rule.metric].unit != "log-odds" and given and max(given) < 1:
            log.warning("%s: limits on %s are on a scale of 100, not of 1.", path, rule.metric)
    name = str(path) if path else "the default policy"
    return Policy(name, own.suite, baseline, list(dict.fromkeys(checks)))


def _read(path: Path) -> PolicyFile:
    values = read_toml(path)
    if isinstance(version := values.get("version"), int) and version > VERSION:
        raise FairStressError(
            f"{path} has version {version}, and this release reads up to {VERSION}. "
            "Upgrade FairStress."
        )
    try:
        return PolicyFile.model_validate(values)
    except ValidationError as error:
        raise FairStressError("\n".join(f"{path}: {_problem(e)}" for e in error.errors())) from None


def _problem(error: Any) -> str:
    steps, place, known = list(error["loc"]), "", PolicyFile.model_fields
    if len(steps) > 1 and steps[0] in _TABLES:
        place, known = f"[[{steps[0]}]] number {steps[1] + 1}: ", _TABLES[steps[0]].model_fields
        steps = steps[2:]
    if error["type"] == "extra_forbidden":
        if steps[0] in PolicyFile.model_fields:
            return f"{place}`{steps[0]}` belongs at the top of the file, above every table."
        return f"{place}{unknown('key', steps[0], known)}"
    if error["type"] == "missing":
        return f"{place}`{steps[0]}` is missing."
    if error["type"] == "value_error":
        return f"{place}{error['ctx']['error']}"
    key = f"`{steps[0]}`: " if steps else ""
    return f"{place}{key}{error['msg']}, not {error['input']!r:.60}."
