"""The data card. Its front matter lets `datasets.load_dataset` open the folder."""

import re
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from fairstress.trainset.kinds import TRAINERS
from fairstress.trainset.report import Report


def card(report: Report, *, has_replies: bool) -> str:
    environment = Environment(
        undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True
    )
    environment.filters |= {"code": _code, "number": "{:,}".format}
    template = Path(__file__).with_name("card.md.jinja").read_text(encoding="utf-8")
    return environment.from_string(template).render(
        **dict(report), trainer=TRAINERS[report.kind], has_replies=has_replies
    )


def _code(text: str) -> str:
    """Any text as a code span, in which Markdown reads nothing."""
    line = " ".join(text.split())
    fence = "`" * (1 + max(map(len, re.findall("`+", line)), default=0))
    space = " " * ("`" in line)
    return f"{fence}{space}{line}{space}{fence}"
