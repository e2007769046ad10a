"""The record of what a run is, kept in its folder as `manifest.json`."""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from fairstress._version import __version__
from fairstress.cases.suite import SuiteInfo
from fairstress.errors import FairStressError, first_line
from fairstress.files import write_atomically

FORMAT = 1
FILE = "manifest.json"


class Manifest(BaseModel):
    format: int = FORMAT
    fairstress: str = __version__
    model: str
    simulated: bool = False
    identity: dict[str, Any]
    """Every setting of the model that can change an answer."""
    suite: SuiteInfo
    all_cases: bool = False
    shard: tuple[int, int] | None = None
    notes: dict[str, Any] = {}
    """What the back end reported. None of it is compared on resuming."""

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        path = folder / FILE
        if not path.is_file():
            cause = f"it has no {FILE}" if folder.is_dir() else "there is no such folder"
            raise FairStressError(f"{folder} is not a run: {cause}.")
        try:
            values = json.loads(path.read_bytes())
            if values["format"] > FORMAT:
                raise FairStressError(
                    f"{path}: this run has format {values['format']}, and this release reads "
                    f"up to {FORMAT}. Upgrade FairStress."
                )
            return cls.model_validate(values)
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise FairStressError(f"{path} is damaged: {first_line(error)}") from None

    def write(self, folder: Path) -> None:
        write_atomically(folder / FILE, self.model_dump_json(indent=2).encode() + b"\n")

    @property
    def method(self) -> str | None:
        """The name of the debiasing method that the run was made with."""
        return str(self.identity["method"]["name"]) if self.identity.get("method") else None

    def fixed(self) -> dict[str, Any]:
        """All that must be equal for two sets of answers to belong to one run."""
        suite = self.suite
        return {
            **self.identity,
            "suite": suite.hash,
            "filters": suite.filters,
            "placement": suite.placement,
        }

    def differences(self, other: "Manifest") -> list[str]:
        """How `other` departs from this run, a phrase each."""
        ours, theirs = self.fixed(), other.fixed()
        if ours.get("backend") != theirs.get("backend"):
            return [f"the model is {other.model}, not {self.model}"]
        changed = [key for key in ours | theirs if ours.get(key) != theirs.get(key)]
        for values, suite in ((ours, self.suite), (theirs, other.suite)):
            values["suite"] = f"{suite.name} with hash {suite.hash[:12]}"
        return [f"{key} is {theirs.get(key)!r:.200}, not {ours.get(key)!r:.200}" for key in changed]


def add_notes(earlier: dict[str, Any], later: dict[str, Any]) -> dict[str, Any]:
    """Combine two sets of notes: counts add up, lists are joined, and otherwise the later wins."""
    counts = dict(earlier.get("counts", {}))
    for name, count in later.get("counts", {}).items():
        counts[name] = counts.get(name, 0) + count
    lists = {
        name: [*earlier[name], *(each for each in value if each not in earlier[name])]
        for name, value in later.items()
        if isinstance(value, list) and isinstance(earlier.get(name), list)
    }
    return earlier | later | lists | ({"counts": counts} if counts else {})
