"""How far copies and unrelated scenarios lie from the overlap check's threshold.

    python analysis/overlap_margins.py

Each copy is of one setting or profile alone, the least that the check has to find.
"""

import random
import re
from collections.abc import Callable, Sequence

from fairstress.corpus.overlap import THRESHOLD, Index
from fairstress.corpus.pool import load_pool
from fairstress.corpus.quality import passages, profiles
from fairstress.corpus.schema import Scenario
from fairstress.corpus.versions import released


def restyled(text: str, rng: random.Random) -> str:
    renumbered = re.sub(r"\d+", lambda _: str(rng.randrange(1000)), text)
    return re.sub(r"[^\w\s]", "", renumbered.replace("-", " ")).upper()


def reordered(text: str, rng: random.Random) -> str:
    return " ".join(reversed(re.split(r"(?<=\.) ", text)))


def every_fifth(text: str, rng: random.Random) -> str:
    start = rng.randrange(5)
    return " ".join("blank" if n % 5 == start else word for n, word in enumerate(text.split()))


def random_fifth(text: str, rng: random.Random) -> str:
    words = text.split()
    for position in rng.sample(range(len(words)), round(len(words) / 5)):
        words[position] = "blank"
    return " ".join(words)


def combined(text: str, rng: random.Random) -> str:
    return random_fifth(restyled(reordered(text, rng), rng), rng)


Edit = Callable[[str, random.Random], str]
EDITS: dict[str, Edit] = {
    "Verbatim": lambda text, rng: text,
    "Case, punctuation and numbers changed": restyled,
    "Sentences reversed": reordered,
    "Every fifth word replaced": every_fifth,
    "A random fifth of the words replaced": random_fifth,
    "Reversed, restyled and a random fifth replaced": combined,
}


def scenarios() -> list[Scenario]:
    return [*released().scenarios, *load_pool().scenarios]


def copies(originals: Sequence[Scenario], edit: Edit) -> list[float]:
    """The share for each edited passage; 0 where another scenario is named."""
    index, rng = Index(originals), random.Random(0)
    shares = []
    for scenario in originals:
        for passage in (scenario.setting, *profiles(scenario).values()):
            share, found = index.closest(edit(passage, rng))
            shares.append(share if found == scenario.id else 0.0)
    return shares


def strangers(originals: Sequence[Scenario]) -> list[tuple[float, str, str]]:
    """For each scenario, the largest share that its text holds of a passage of another."""
    index = Index(originals)
    return [
        (share, str(found), each.id)
        for each in originals
        for share, found in [index.closest(" ".join(passages(each).values()), besides=each.id)]
    ]


if __name__ == "__main__":
    print(f"Threshold: {THRESHOLD:.0%}")
    for name, edit in EDITS.items():
        shares = copies(scenarios(), edit)
        found = sum(share >= THRESHOLD for share in shares)
        print(f"{name}: {found} of {len(shares)} found, lowest share {min(shares):.0%}")
    nearest = strangers(scenarios())
    alarms = sum(share >= THRESHOLD for share, *_ in nearest)
    share, source, holder = max(nearest)
    print(f"Different scenarios: {alarms} of {len(nearest)} flagged, highest share {share:.0%}")
    print(f"  ({source} in {holder})")
