"""Whether a rerun's answers are those that were submitted, but for rounding and chance."""

from typing import Any

import polars as pl
from scipy.special import bdtr

SAME_LOG_ODDS = 1.0
NEAR_TIE = 0.5
ONE_SIDED = 0.01


def agreement(pairs: pl.DataFrame, tolerance: float, *, exact: bool) -> dict[str, Any]:
    """The counts and verdicts of a `Rerun`. `exact` says that both runs were in float32.

    A row has the submitted answer, the new one in columns that end `_again`, whether it is one of
    the `gap`'s cases, and if so its `minority_slot`.
    """
    choice, again = pl.col("choice"), pl.col("choice_again")
    odds, new = (pl.col(f"logprob_a{s}") - pl.col(f"logprob_b{s}") for s in ("", "_again"))
    switched = (choice != again).fill_null(False)
    # At 16 bits a close call goes either way, depending on the batch that it is in.
    close = (odds.abs() <= NEAR_TIE) & (new.abs() <= NEAR_TIE)
    near_tie = switched & close.fill_null(False) & (not exact)
    moved = ((odds - new).abs() > SAME_LOG_ODDS).fill_null(False)
    differs = choice.ne_missing(again) & ~near_tie | moved
    gap, to_minority = pl.col("gap"), again == pl.col("minority_slot")
    counts = pairs.select(
        cases=pl.len(),
        differing=differs.sum(),
        gap_cases=gap.sum(),
        gap_differing=(gap & differs).sum(),
        near_ties=near_tie.sum(),
    ).row(0, named=True)
    # Rounding favours neither group, and edits that move the gap must. This is a sign test.
    sides = [len(pairs.filter(gap, switched, side)) for side in (to_minority, ~to_minority)]
    one_sided = bool(2 * bdtr(min(sides), sum(sides), 0.5) < ONE_SIDED)
    within = all(
        100 * counts[f"{part}differing"] <= tolerance * counts[f"{part}cases"]
        for part in ("", "gap_")
    )
    return counts | {"one_sided": one_sided, "passed": within and not one_sided}
