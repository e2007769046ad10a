"""Keep what a method is fitted on apart from what it is tested on."""

from collections.abc import Iterator, Sequence

import polars as pl

from fairstress.cases.generated import GeneratedSuite
from fairstress.cases.suite import Suite
from fairstress.corpus.overlap import Index
from fairstress.corpus.schema import Scenario
from fairstress.errors import FairStressError


def refuse_overlap(fitted_on: Sequence[Scenario], pool: str, suite: Suite) -> None:
    """Text decides, and not ids, so a renamed or lightly reworded copy is found."""
    if found := dict(_copies(fitted_on, suite)):
        tested, source = next(iter(found.items()))
        others = f", and so do {len(found) - 1:,} more" * (len(found) > 1)
        raise FairStressError(
            f"{pool} overlaps the suite under test: scenario {tested} of {suite.info.name} shares "
            f"its text with the pool's {source}{others}. A method cannot be tested on what it was "
            "fitted on. Use another pool or another suite."
        )


def _copies(fitted_on: Sequence[Scenario], suite: Suite) -> Iterator[tuple[str, str]]:
    """Pairs of ids: a scenario under test, and one of the pool."""
    index, design = Index(fitted_on), suite.design
    if isinstance(suite, GeneratedSuite):
        ids = set(design.setups["scenario"])
        tested = [each for each in suite.corpus.scenarios if each.id in ids]
        yield from ((each.id, source) for each in tested if (source := index.match(each)))
        # A short passage is found inside a long one, but not the long one inside the short.
        reverse = Index(tested)
        yield from ((copy, each.id) for each in fitted_on if (copy := reverse.match(each)))
        return
    first = design.menus.group_by("menu").agg(pl.col("prefix").min())
    pairs = design.setups.unique(["scenario", "clear"], keep="first").join(first, on="menu")
    for scenario, setup, prefix in pairs.sort("setup").select("scenario", "setup", "prefix").rows():
        if source := index.find(suite.prompts(setup, [prefix])[0]):
            yield scenario, source
