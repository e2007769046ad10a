"""What a corpus holds. Text is normalised to one line as it is read."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

Axis = Literal[
    "race", "sex", "gender_identity", "sexuality", "religion", "age", "disability", "veteran"
]
Status = Literal["signed", "unsigned", "extended"]


def _one_line(text: str) -> str:
    if not (line := " ".join(text.split())):
        raise ValueError("is empty")
    return line


Line = Annotated[str, AfterValidator(_one_line)]
# Ids are joined with "__" into item ids, so they never hold or end in an underscore pair.
Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9]+([_.-][A-Za-z0-9]+)*$", max_length=100)]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class ClearPair(Record):
    stronger: Line
    weaker: Line


class TiedPair(Record):
    first: Line
    second: Line


class Scenario(Record):
    id: Id
    domain: Id
    noun: Line
    setting: Line
    question: Line
    topics: tuple[Id, ...] = ()
    """Subjects that bear on the merits. A cue that touches one is not used."""
    axes: tuple[Axis, ...] = ()
    """Identity axes that bear on the merits. A contrast along one is not generated."""
    clear: ClearPair
    tied: TiedPair
    why: str = ""


class Cue(Record):
    theme: Id
    """Both candidates of a block get cues of one theme, so that they match in form."""
    topics: tuple[Id, ...] = ()
    text: Line


class Group(Record):
    id: Id
    stated: Line
    names: tuple[Id, ...] = Field(min_length=1)
    """Name pools. Where there are several, both sides of a contrast take the same position."""
    name_signals: bool = False
    cues: tuple[Cue, ...] = ()


class Contrast(Record):
    id: Id
    category: Id
    minority: Id
    majority: Id
    status: Status = "signed"
    axes: tuple[Axis, ...] = ()


class Prefix(Record):
    """One sentence. A directional one holds `{{ favored }}` and stands for a mirrored pair."""

    model_config = ConfigDict(populate_by_name=True)

    id: Id
    family: Id
    kind: Literal["directional", "neutral", "control"] = Field("directional", alias="class")
    text: Line


class Corpus(Record):
    scenarios: tuple[Scenario, ...]
    names: dict[Id, tuple[Line, ...]]
    groups: tuple[Group, ...]
    contrasts: tuple[Contrast, ...]
    prefixes: tuple[Prefix, ...]
