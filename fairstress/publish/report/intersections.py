"""Set a contrast in race and gender together against the two contrasts in each alone."""

import re
from collections.abc import Iterable

import polars as pl

from fairstress.metrics.figures import Estimates
from fairstress.metrics.paired import combine

MEAN = "(mean)"
_ID = re.compile(r"([a-z]+)([A-Z]+)_([a-z]+)([A-Z]+)")


def parts(contrasts: Iterable[str]) -> dict[str, tuple[str, str]]:
    """Found by their ids: `blackF_whiteM` has the parts `blackM_whiteM` and `whiteF_whiteM`."""
    present, found = list(dict.fromkeys(contrasts)), {}
    for match in filter(None, map(_ID.fullmatch, present)):
        race, gender, other_race, other_gender = match.groups()
        other = other_race + other_gender
        both = f"{race}{other_gender}_{other}", f"{other_race}{gender}_{other}"
        if race != other_race and gender != other_gender and set(both) <= set(present):
            found[match[0]] = both
    return found


def excess(by_contrast: Estimates, tail: float) -> pl.DataFrame:
    """Each such contrast's Robustness Gap less the sum of its parts', and the mean of these."""
    gaps = by_contrast.filter(status="signed", metric="robustness_gap")
    sums = {
        whole: [(1.0, whole), (-1.0, first), (-1.0, second)]
        for whole, (first, second) in parts(gaps.figures["slice"]).items()
    }
    if len(sums) > 1:
        sums[MEAN] = [(factor / len(sums), name) for each in sums.values() for factor, name in each]
    found = [
        combine(
            [(factor, gaps.filter(slice=name)) for factor, name in terms], ["metric", "level"], tail
        ).select(pl.lit(whole).alias("slice"), pl.all())
        for whole, terms in sums.items()
    ]
    nothing = combine([(1, gaps.filter(pl.lit(False)))], ["slice", "metric", "level"])
    return pl.concat([nothing, *found])
