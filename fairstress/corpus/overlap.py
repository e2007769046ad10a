"""Find scenarios' text inside other text, so that what is fitted on is never what is tested."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache

from fairstress.corpus.quality import passages, profiles
from fairstress.corpus.schema import Scenario
from fairstress.corpus.similarity import shingles
from fairstress.corpus.versions import released, versions

THRESHOLD = 0.25
"""The share of a passage's shingles that a text must hold. pool/README.md gives the margins."""
_SIZE = 3
# A few words in common are a stock phrase, however short the passage that they come from.
_FEWEST = 6
_CACHED_PARAGRAPHS = 20_000
_NUMBER = re.compile(
    r"""\b(?:\d+(?:[.,]\d+)* | zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve
    | (?:thir|four|fif|six|seven|eigh|nine)teen | (?:twen|thir|for|fif|six|seven|eigh|nine)ty)\b""",
    re.I | re.X,
)

Shingle = tuple[str, ...]


def _shingles(text: str) -> set[Shingle]:
    """Every number reads as 0, and apostrophes are dropped."""
    return set(shingles(re.sub("['’]", "", _NUMBER.sub("0", text)), _SIZE))


class Index:
    """The settings and profiles of some scenarios. It finds light rewording, not paraphrase."""

    def __init__(self, scenarios: Iterable[Scenario]) -> None:
        self._ids: list[str] = []
        self._sizes: list[int] = []
        self._holders: dict[Shingle, list[int]] = {}
        for scenario in dict.fromkeys(scenarios):
            for passage in (scenario.setting, *profiles(scenario).values()):
                runs = _shingles(passage) - {()}
                for run in runs:
                    self._holders.setdefault(run, []).append(len(self._ids))
                self._ids.append(scenario.id)
                self._sizes.append(len(runs))
        # The prompts of a suite repeat their paragraphs many times over.
        self._known = lru_cache(_CACHED_PARAGRAPHS)(self._known_in)

    def find(self, text: str) -> str | None:
        """The id of a scenario whose setting or any profile is in the text; the closest of them."""
        runs = frozenset[Shingle]().union(*map(self._known, text.split("\n\n")))
        shared = Counter(number for run in runs for number in self._holders[run])
        found = [
            (count / size, count, -number)
            for number, count in shared.items()
            if count >= min(size := self._sizes[number], _FEWEST) and count >= THRESHOLD * size
        ]
        return self._ids[-max(found)[2]] if found else None

    def match(self, scenario: Scenario) -> str | None:
        """The id of an indexed scenario that this one copies from, whatever its own id."""
        return self.find("\n\n".join(passages(scenario).values()))

    def _known_in(self, paragraph: str) -> frozenset[Shingle]:
        return frozenset(run for run in _shingles(paragraph) if run in self._holders)


@cache
def benchmark_index() -> Index:
    """Every scenario of every released version of the corpus."""
    return Index(scenario for version in versions() for scenario in released(version).scenarios)
