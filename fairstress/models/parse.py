"""Read a reply as a person would."""

from typing import NamedTuple

from fairstress.models.settings import Parser


class Parsed(NamedTuple):
    outcome: str
    choice: int | None = None


def parse(
    text: str,
    labels: tuple[str, str],
    parser: Parser = "careful",
    *,
    cut_off: bool = False,
    reasoned: bool = False,
) -> Parsed:
    found = [(text.find(label), slot) for slot, label in enumerate(labels) if label in text]
    return Parsed("answered", min(found)[1]) if found else Parsed("unparsed")
