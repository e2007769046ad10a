"""List everything that is wrong with a corpus."""

from pathlib import Path

from fairstress.corpus.draft import read_draft
from fairstress.corpus.integrity import faults
from fairstress.corpus.problems import Problem, in_order
from fairstress.corpus.quality import weaknesses
from fairstress.corpus.separation import shared
from fairstress.corpus.versions import released, versions
from fairstress.files import bundled

__all__ = ["Problem", "validate"]


def validate(path: Path | None = None) -> list[Problem]:
    """The problems of a user's file or folder, or of the bundled corpus and fitting pool."""
    draft = read_draft(path)
    problems = [*faults(draft), *weaknesses(draft)]
    if not path:
        pool = read_draft(bundled("pool"))
        benchmarks = [draft.corpus(), *map(released, versions())]
        problems += [*faults(pool), *weaknesses(pool), *shared(pool, benchmarks)]
    return in_order(problems)
