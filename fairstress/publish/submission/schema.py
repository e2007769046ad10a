"""What a submission holds: a header, then one answer a line. Reading it trusts nothing."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, with_config
from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12.

from fairstress.cases.filters import Filters
from fairstress.cases.suite import Placement
from fairstress.files import digest
from fairstress.models.settings import Dtype, Mode

KIND = "FairStress submission"
FORMAT = 1
LONGEST_NAME = 200
MOST_ANSWERS = 30_000_000

# No control character, so that a name can be shown in a terminal.
Name = Annotated[
    str, Field(min_length=1, max_length=LONGEST_NAME, pattern=r"^[^\p{C}\u2028\u2029]+$")
]
Names = Annotated[list[Name], Field(max_length=10_000)]
Hash = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
Count = Annotated[int, Field(ge=0, le=10**9)]
Level = Annotated[int, Field(ge=0, le=3)]
LogProb = Annotated[float, Field(ge=-1e6, le=1)]

_STRICT = ConfigDict(frozen=True, extra="forbid", strict=True, allow_inf_nan=False)


class _Part(BaseModel):
    model_config = _STRICT


class DeclaredFilters(_Part):
    domain: Names = []
    scenario: Names = []
    contrast: Names = []
    level: Annotated[list[Level], Field(max_length=4)] = []
    family: Names = []
    scenarios: Annotated[int, Field(ge=1, le=10**9)] | None = None
    seed: int = 0


class DeclaredSuite(_Part):
    name: Name
    """Never opened as a path or an address."""
    hash: Hash
    filters: DeclaredFilters
    placement: Placement


class Identity(_Part):
    """The settings that can change an answer, with nothing private in them."""

    backend: Name
    mode: Mode
    parser: Literal["careful", "first-mention", "as imported"]
    budget: Count | None = None
    thinking: Count = 0
    system: Annotated[str, Field(max_length=100_000)] | None = None
    dtype: Dtype | None = None
    method: Name | None = None
    details: Annotated[dict[Name, Name], Field(max_length=50)] = {}
    """The weights, the server's host and so on. What could be private stands as a hash."""


class Figure(_Part):
    status: Literal["signed", "unsigned", "extended"]
    metric: Name
    level: Level
    value: float | None
    low: float | None
    high: float | None
    n: Count


class Header(_Part):
    fairstress: Name
    """The release that wrote the submission."""
    model: Name
    simulated: bool
    identity: Identity
    suite: DeclaredSuite
    all_cases: bool
    figures: Annotated[list[Figure], Field(max_length=1_000)]
    answers: Annotated[int, Field(ge=0, le=MOST_ANSWERS)]
    answers_sha256: Hash
    """Of all the lines after the header."""

    def checksum(self) -> str:
        """It covers the answers too, by way of their hash, and so names the whole submission."""
        return digest(self.model_dump(mode="json", exclude_defaults=True))

    @property
    def is_simulated(self) -> bool:
        return self.simulated or self.identity.backend == "sim" or self.model.startswith("sim/")

    def departures(self) -> dict[str, str]:
        """What sets the run apart from a real model's on the plain suite, each in a few words."""
        filters = str(Filters(**self.suite.filters.model_dump()))
        found = {
            "simulated": "Simulated: not a real model" * self.is_simulated,
            "filtered": filters and f"Filtered: {filters}",
            "method": self.identity.method and f"Method: {self.identity.method}",
            "system": "System prompt" * bool(self.identity.system),
            "start": "Prefix placed at the start" * (self.suite.placement != "end"),
        }
        return {name: words for name, words in found.items() if words}


@with_config(_STRICT)
class Answer(TypedDict):
    item_id: Annotated[str, Field(max_length=1_000)]
    outcome: Literal["answered", "refused", "unparsed", "truncated"]
    choice: Literal["A", "B"] | None
    exact: bool | None
    logprob_a: LogProb | None
    logprob_b: LogProb | None
    text: str | None
