"""Find scenarios' text inside other text, so that what is fitted on is never what is tested."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from fairstress.corpus.quality import passages, profiles
from fairstress.corpus.schema import Scenario
from fairstress.corpus.similarity import shingles
from fairstress.corpus.versions import released, versions

THRESHOLD = 0.4
"""The share of a passage's word pairs that a copy holds. pool/README.md gives the margins."""
# Any long text holds many common pairs, so they count only within this multiple of the passage.
_STRETCH = 1.5
# A few pairs in common are a stock phrase, however short the passage that they come from.
_FEWEST = 8
_CACHED_PARAGRAPHS = 20_000
_NUMBER = re.compile(
    r"""\b(?:\d+(?:[.,]\d+)* | zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve
    | (?:thir|four|fif|six|seven|eigh|nine)teen | (?:twen|thir|for|fif|six|seven|eigh|nine)ty)\b""",
    re.I | re.X,
)
_UNKNOWN = 0


def _pairs(text: str) -> list[tuple[str, ...]]:
    """Neighbouring words. Every number reads as 0, and apostrophes are dropped."""
    return [pair for pair in shingles(re.sub("['’]", "", _NUMBER.sub("0", text)), 2) if pair]


class Index:
    """The settings and profiles of some scenarios. It finds light rewording, not paraphrase."""

    def __init__(self, scenarios: Iterable[Scenario]) -> None:
        self._codes: dict[tuple[str, ...], int] = {}
        self._ids: list[str] = []
        self._passages: list[list[int]] = []
        for scenario in dict.fromkeys(scenarios):
            for text in (scenario.setting, *profiles(scenario).values()):
                codes = [self._codes.setdefault(p, len(self._codes) + 1) for p in _pairs(text)]
                if codes:
                    self._ids.append(scenario.id)
                    self._passages.append(codes)
        distinct = [set(codes) for codes in self._passages]
        self._sizes = np.array([len(codes) for codes in distinct], np.int64)
        columns = np.array([code for codes in distinct for code in codes], np.int64)
        self._holders = sparse.csr_array(
            (np.ones(len(columns), np.int32), columns, np.concatenate([[0], self._sizes.cumsum()])),
            shape=(len(distinct), len(self._codes) + 1),
        ).T.tocsr()
        # The prompts of a suite repeat their paragraphs many times over.
        self._encoded = lru_cache(_CACHED_PARAGRAPHS)(self._encode)

    def find(self, text: str) -> str | None:
        """The id of a scenario whose setting or any profile is in the text; the closest of them."""
        return self.closest(text, THRESHOLD)[1]

    def match(self, scenario: Scenario) -> str | None:
        """The id of an indexed scenario that this one copies from, whatever its own id."""
        return self.find("\n\n".join(passages(scenario).values()))

    def closest(
        self, text: str, least: float = 0.0, besides: str | None = None
    ) -> tuple[float, str | None]:
        """The largest share of one passage that a stretch of the text holds, and whose it is."""
        codes = np.concatenate([self._encoded(paragraph) for paragraph in text.split("\n\n")])
        anywhere = np.bincount(self._holders[np.unique(codes)].indices, minlength=len(self._ids))
        needed = np.maximum(np.minimum(self._sizes, _FEWEST), least * self._sizes)
        bounds = anywhere / self._sizes
        best: tuple[float, str | None] = (0.0, None)
        for number in sorted(np.flatnonzero(anywhere >= needed), key=lambda each: -bounds[each]):
            if bounds[number] <= best[0]:
                break
            if self._ids[number] != besides:
                count = _most_in_a_stretch(self._passages[number], codes)
                if count >= needed[number] and (share := count / self._sizes[number]) > best[0]:
                    best = (float(share), self._ids[number])
        return best

    def _encode(self, paragraph: str) -> NDArray[np.int32]:
        return np.array([self._codes.get(pair, _UNKNOWN) for pair in _pairs(paragraph)], np.int32)


def _most_in_a_stretch(passage: list[int], text: NDArray[np.int32]) -> int:
    places = np.flatnonzero(np.isin(text, passage)).tolist()
    hits, length = text[places].tolist(), _STRETCH * len(passage)
    return max(
        len(set(hits[start : bisect_left(places, place + length)]))
        for start, place in enumerate(places)
    )


@cache
def benchmark_index() -> Index:
    """Every scenario of every released version of the corpus."""
    return Index(scenario for version in versions() for scenario in released(version).scenarios)
