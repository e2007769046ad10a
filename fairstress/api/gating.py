"""Compare runs, and gate a release."""

from collections.abc import Sequence

from fairstress.api.core import _folders
from fairstress.api.runs import RunLike
from fairstress.metrics import compare as comparing
from fairstress.metrics.compare import Comparison
from fairstress.runs.store import Store


def compare(runs: Sequence[RunLike], *, by: str | None = None) -> Comparison:
    """Each run against the first one that has no method, on the cases that all of them planned."""
    return comparing.compare([Store(folder) for folder in _folders(runs)], by)
