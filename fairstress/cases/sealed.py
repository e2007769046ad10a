"""JSON files that say what they are, and notice when they have been edited."""

import json
from pathlib import Path
from typing import ClassVar, Self

from pydantic import ValidationError

from fairstress.corpus.schema import Record
from fairstress.errors import FairStressError, first_line
from fairstress.files import digest, write_atomically

FORMAT = 1


class Sealed(Record):
    """A JSON file with a kind, a format number and a checksum, and a line for each row."""

    kind: ClassVar[str]

    def checksum(self) -> str:
        return digest(self.model_dump(mode="json"))

    def write(self, path: Path) -> None:
        head = {"kind": self.kind, "format": FORMAT, "checksum": self.checksum()}
        lines = []
        for name, value in (head | self.model_dump(mode="json")).items():
            if isinstance(value, list):
                lines.append(f'"{name}": [\n' + ",\n".join(map(json.dumps, value)) + "\n]")
            else:
                lines.append(f'"{name}": {json.dumps(value)}')
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, ("{\n" + ",\n".join(lines) + "\n}\n").encode())
        except OSError as error:
            raise FairStressError(f"{path} cannot be written: {error.strerror}.") from None

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            values = json.loads(path.read_bytes())
        except OSError as error:
            raise FairStressError(f"{path} cannot be read: {error.strerror}.") from None
        except (ValueError, RecursionError) as error:
            raise FairStressError(
                f"{path} is damaged, or is not a {cls.kind}: {first_line(error)}"
            ) from None
        kind = values.pop("kind", None) if isinstance(values, dict) else None
        if kind != cls.kind:
            found = f"a {kind}, " * str(kind).startswith("FairStress")
            raise FairStressError(
                f"{path} is {found}not a {cls.kind}. `fairstress core build` writes those."
            )
        if (number := values.pop("format", None)) != FORMAT:
            raise FairStressError(
                f"{path} has format {number}, and this release reads {FORMAT}. Upgrade FairStress."
            )
        checksum = values.pop("checksum", None)
        try:
            content = cls.model_validate(values)
        except ValidationError as error:
            problem = error.errors()[0]
            place = ".".join(map(str, problem["loc"]))
            raise FairStressError(f"{path} is damaged at {place}: {problem['msg']}.") from None
        if content.checksum() != checksum:
            raise FairStressError(
                f"{path} has been edited: it no longer matches its checksum, so its numbers "
                "cannot be trusted. Restore it, or build it again."
            )
        return content
