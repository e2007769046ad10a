"""List everything that is wrong with a corpus."""

from pathlib import Path

from fairstress.corpus.draft import read_draft
from fairstress.corpus.integrity import faults
from fairstress.corpus.problems import Problem, in_order
from fairstress.corpus.quality import weaknesses

__all__ = ["Problem", "validate"]


def validate(path: Path | None = None) -> list[Problem]:
    """The problems of a user's file or folder, or of the bundled corpus, by file and line."""
    draft = read_draft(path)
    return in_order([*faults(draft), *weaknesses(draft)])
