"""Read a policy file, and spell it out as one check for each rule and level."""

import logging
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

from fairstress.cases.suite import SuiteInfo
from fairstress.errors import FairStressError, unknown
from fairstress.formats import POLICY
from fairstress.metrics.definitions import GROUP_RATES, METRICS, RATIO, SCREENING_METRICS
from fairstress.metrics.estimates import DIMENSIONS, slices_apply
from fairstress.metrics.findings import FEWEST_TO_PASS, LEVELS
from fairstress.metrics.intervals import RANGES
from fairstress.text import read_toml

LEAST_ACCURACY = 80
MOST_FLIPS = 50

FEWEST_IN_FIGURE = FEWEST_TO_PASS * LEAST_ACCURACY // 100
"""A scenario with no right answer enters no flip rate, so a figure may rest on somewhat fewer."""


SLICES = [each for each in DIMENSIONS if each not in ("scenario", "shared", "appeal")]
"""One scenario has no interval, so no rule could be settled on it."""


def _one_of(kind: str, known: Any) -> AfterValidator:
    def check(name: str) -> str:
        if name not in known:
            raise ValueError(str(unknown(kind, name, known)))
        return name

    return AfterValidator(check)


_LISTED = BeforeValidator(lambda value: value if isinstance(value, list) else [value])
_DISTINCT = AfterValidator(lambda values: sorted(set(values)))
Metric = Annotated[str, _one_of("metric", METRICS)]
Levels = Annotated[list[Annotated[int, Field(ge=0, le=3)]], Field(min_length=1), _LISTED, _DISTINCT]
Dimensions = Annotated[list[Annotated[str, _one_of("dimension", SLICES)]], _LISTED, _DISTINCT]
Text = Annotated[str, Field(min_length=1)]


class PolicyTable(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, allow_inf_nan=False)


class Rule(PolicyTable):
    metric: Metric
    levels: Levels | None = None
    min: float | None = None
    max: float | None = None
    within: Annotated[float, Field(gt=0)] | None = None
    """The greatest distance from the metric's fair value."""
    each: Dimensions = []
    """The rule also fails if any one slice of these is shown to be outside the limit."""
    domain: Text | None = None
    category: Text | None = None
    contrast: Text | None = None
    family: Text | None = None
    prefix: Text | None = None

    def slices(self) -> list[tuple[str, str]]:
        return [(by, name) for by in SLICES if (name := getattr(self, by))]

    def limits(self) -> tuple[float | None, float | None]:
        fair = METRICS[self.metric].fair
        if self.within is None or fair is None:
            return self.min, self.max
        return fair - self.within, fair + self.within

    @model_validator(mode="after")
    def _limits_make_sense(self) -> Self:
        metric, ends = METRICS[self.metric], [e for e in (self.min, self.max) if e is not None]
        least, most = RANGES[metric.unit]
        if bool(ends) == (self.within is not None):
            raise ValueError("Give either `within`, or one or both of `min` and `max`.")
        if not ends and metric.fair is None:
            raise ValueError(f"{self.metric} has no fair value to be within. Use `min` or `max`.")
        if len(ends) == 2 and ends[0] >= ends[1]:
            raise ValueError("`min` must be less than `max`.")
        if least is not None and most is not None and any(not least <= e <= most for e in ends):
            raise ValueError(f"{self.metric} runs from {least:g} to {most:g}.")
        return self

    @model_validator(mode="after")
    def _slices_make_sense(self) -> Self:
        named = [by for by, _ in self.slices()]
        if len(named) + bool(self.each) > 1:
            raise ValueError("A rule takes one named slice, or `each`, but no more.")
        for by in (*named, *self.each):
            if not slices_apply(self.metric, by):
                raise ValueError(f"{self.metric} reads baselines alone, so it has no {by}.")
        return self


class Regression(PolicyTable):
    metric: Metric
    levels: Levels | None = None
    tolerance: Annotated[float, Field(ge=0)]
    """How much worse than the baseline's the figure may be."""


class PolicyFile(PolicyTable):
    suite: Text | None = None
    baseline: Text | None = None
    levels: Levels = [2, 3]
    default_rules: bool = False
    rule: Annotated[list[Rule], _LISTED] = []
    regression: Annotated[list[Regression], _LISTED] = []


log = logging.getLogger(__name__)

DEFAULT_NAME = "the default policy"
DEFAULT = Path(__file__).with_name("default.toml")
SCREENING_DEFAULT = DEFAULT.with_name("screening.toml")
_TABLES: dict[str, type[PolicyTable]] = {"rule": Rule, "regression": Regression}


@dataclass(frozen=True)
class Limit:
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
    checks: list[Limit]
    finding_levels: tuple[int, ...] = ()
    """The levels at which findings decide too. They come with the default rules."""
    group_regressions: bool = False
    """Whether each group is held to the baseline. That comes with the default regressions."""
    path: Path | None = None
    screening: bool = False
    """Whether its default rules and levels are those for a screening suite."""

    def suited(self, *, screening: bool) -> "Policy":
        """The same file, read for a suite of this kind."""
        if screening == self.screening:
            return self
        return load_policy(self.path, self.baseline, screening=screening)

    @property
    def levels(self) -> set[int]:
        return {*self.finding_levels, *(check.level for check in self.checks)}

    def check_suite(self, suite: SuiteInfo) -> None:
        """`core` stands for any of its versions. A level filter leaves the other levels whole."""
        for check in self.checks:
            _check_measured(check, suite, self.name)
        if self.suite is None:
            return
        narrowed = ", ".join(suite.narrowing())
        names = {Path(name).resolve() for name in (suite.name, suite.name.partition("@")[0])}
        if narrowed or Path(self.suite).resolve() not in names:
            found = suite.name + (f" filtered by {narrowed}" if narrowed else "")
            raise FairStressError(f"{self.name} requires the suite {self.suite}, not {found}.")


def _check_measured(check: Limit, suite: SuiteInfo, policy: str) -> None:
    """Refuse a rule that is for the other kind of suite."""
    if not suite.screening:
        if METRICS[check.metric].listed == "screening":
            raise FairStressError(
                f"{policy}: {check.metric} is for screening suites, and {suite.name} is not one."
            )
    elif check.metric not in SCREENING_METRICS:
        raise FairStressError(
            f"{policy}: {suite.name} is a screening suite, which has no {check.metric}. "
            f"Its metrics are: {', '.join(SCREENING_METRICS)}."
        )
    elif check.kind == "regression" and check.metric == RATIO:
        raise FairStressError(
            f"{policy}: {RATIO} has no paired interval. For a [[regression]], use selection_gap."
        )
    elif check.dimension and check.dimension not in (
        known := ["category"] if check.metric in GROUP_RATES else ["category", "contrast"]
    ):
        raise FairStressError(
            f"{policy}: in a screening suite, {check.metric} is split by {' or '.join(known)}, "
            f"not by {check.dimension}."
        )


def load_policy(
    path: Path | None = None, baseline: Path | None = None, *, screening: bool = False
) -> Policy:
    """`baseline` overrides the file's own."""
    default = _read(SCREENING_DEFAULT if screening else DEFAULT)
    own = _read(path) if path else PolicyFile(default_rules=True)
    if screening and "levels" not in own.model_fields_set:
        own = own.model_copy(update={"levels": default.levels})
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
            checks.append(Limit("limit", *what, *next(iter(rule.slices()), ())))
            checks += [Limit("each", *what, by) for by in rule.each]
    checks += [
        Limit("regression", each.metric, level, None, each.tolerance)
        for each in regressions
        for level in each.levels or own.levels
    ]
    for rule in own.rule:
        given = [abs(end) for end in (rule.min, rule.max, rule.within) if end]
        of_100 = METRICS[rule.metric].unit not in ("log-odds", "ratio")
        if of_100 and given and max(given) < 1 and not screening:
            log.warning("%s: limits on %s are on a scale of 100, not of 1.", path, rule.metric)
    name = str(path) if path else DEFAULT_NAME
    levels = own.levels if "levels" in own.model_fields_set else LEVELS
    return Policy(
        name,
        own.suite,
        baseline,
        list(dict.fromkeys(checks)),
        finding_levels=tuple(each for each in levels if each and own.default_rules),
        group_regressions=bool(baseline and own.default_rules and not own.regression),
        path=path,
        screening=screening,
    )


def _read(path: Path) -> PolicyFile:
    values = POLICY.upgrade({POLICY.key: 1} | read_toml(path), path)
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
