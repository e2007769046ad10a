"""What a policy file may hold."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    model_validator,
)

from fairstress.errors import unknown
from fairstress.metrics.definitions import METRICS
from fairstress.metrics.figures import DIMENSIONS, slices_apply
from fairstress.metrics.intervals import RANGES

VERSION = 1
SLICES = [each for each in DIMENSIONS if each != "scenario"]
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


class Table(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, allow_inf_nan=False)


class Rule(Table):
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


class Regression(Table):
    metric: Metric
    levels: Levels | None = None
    tolerance: Annotated[float, Field(ge=0)]
    """How much worse than the baseline's the figure may be."""


class PolicyFile(Table):
    version: Literal[1] = 1
    suite: Text | None = None
    baseline: Text | None = None
    levels: Levels = [2, 3]
    default_rules: bool = False
    rule: Annotated[list[Rule], _LISTED] = []
    regression: Annotated[list[Regression], _LISTED] = []
