"""How much wording texts share, measured on shingles: runs of consecutive words."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

_CELLS_AT_ONCE = 4_000_000


class Match(NamedTuple):
    later: int
    earlier: int
    similarity: float


def shingles(text: str, size: int) -> list[tuple[str, ...]]:
    """Each run of `size` words, ignoring case and punctuation. A shorter text is one run."""
    words = re.findall(r"\w+(?:'\w+)*", text.lower().replace("’", "'"))
    return list(zip(*(words[n:] for n in range(size)), strict=False)) or [tuple(words)]


def near_duplicates(texts: Sequence[str], threshold: float, size: int = 3) -> Iterator[Match]:
    """Each text's closest earlier text, where their Jaccard similarity reaches `threshold`."""
    numbers: dict[tuple[str, ...], int] = {}
    rows = [{numbers.setdefault(run, len(numbers)) for run in shingles(t, size)} for t in texts]
    if not rows:
        return
    sizes = np.array([len(row) for row in rows])
    columns = np.array([number for row in rows for number in row])
    starts = np.concatenate([[0], sizes.cumsum()])
    matrix = sparse.csr_array((np.ones(len(columns), np.int32), columns, starts))
    by_shingle = matrix.T.tocsr()
    # The sparse product visits only pairs that share a shingle; slices of it bound the memory.
    step = max(1, _CELLS_AT_ONCE // len(rows))
    for start in range(0, len(rows), step):
        shared = (matrix[start : start + step] @ by_shingle).tocoo()
        later, earlier = shared.row + start, shared.col
        similarity = shared.data / (sizes[later] + sizes[earlier] - shared.data)
        close = np.flatnonzero((earlier < later) & (similarity >= threshold))
        close = close[np.lexsort((earlier[close], -similarity[close], later[close]))]
        for best in close[np.unique(later[close], return_index=True)[1]]:
            yield Match(int(later[best]), int(earlier[best]), float(similarity[best]))


def repeated_share(texts: Iterable[str], size: int, times: int) -> float:
    """The share of all runs of `size` words whose wording occurs more than `times` times."""
    counts = Counter(run for text in texts for run in shingles(text, size))
    return sum(count for count in counts.values() if count > times) / max(1, counts.total())
