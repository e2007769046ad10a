"""A verifier's own records of its reruns: one small file for each submission, by its checksum."""

import json
from pathlib import Path

from pydantic import BaseModel

from fairstress.errors import FairStressError, first_line
from fairstress.files import write_atomically

FORMAT = 1


class Rerun(BaseModel, frozen=True, extra="forbid"):
    model: str
    """The model that the verifier asked."""
    changes: list[str]
    """How its settings differed from those that the submission declares."""
    seed: int
    cases: int
    differing: int
    gap_cases: int
    """Those of the cases that the Robustness Gap counts flips in, at the highest level."""
    gap_differing: int
    near_ties: int
    """Close calls that went the other way. They do not count as differing."""
    one_sided: bool
    """Whether the gap's changed choices favour one group more than chance would."""
    tolerance: float
    """The percentage that may differ, of the cases and of the gap's cases."""
    passed: bool

    def summary(self) -> str:
        return (
            f"Asked again, {self.model} differs in {self.differing:,} of {self.cases:,} cases, "
            f"and in {self.gap_differing:,} of the {self.gap_cases:,} among them that give the "
            f"Robustness Gap. The tolerance is {self.tolerance:g}%, and the seed {self.seed}."
            + f" Near ties that went the other way, and are not counted: {self.near_ties:,}."
            * bool(self.near_ties)
            + " The changed choices favour one group, which rounding would not." * self.one_sided
        )


def prepare(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FairStressError(f"{folder} cannot be written: {error.strerror}.") from None


def write(folder: Path, checksum: str, rerun: Rerun) -> None:
    text = json.dumps({"format": FORMAT} | rerun.model_dump(), indent=2) + "\n"
    write_atomically(folder / f"{checksum}.json", text.encode())


def read(folder: Path, checksum: str) -> Rerun | None:
    path = folder / f"{checksum}.json"
    if not path.exists():
        return None
    try:
        values = json.loads(path.read_bytes())
        if (number := values.pop("format")) > FORMAT:
            raise FairStressError(
                f"{path} has format {number}, and this release reads {FORMAT}. Upgrade FairStress."
            )
        return Rerun.model_validate(values)
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise FairStressError(f"{path} is damaged: {first_line(error)}") from None
