"""Which of many gaps stand out from chance."""

from collections.abc import Sequence

import polars as pl

from fairstress.publish.report import words

COLUMNS = ["corrected_low", "corrected_high", "stands_out"]


def standing_out(
    figures: pl.DataFrame, corrected: pl.DataFrame, doubtful: Sequence[int] = ()
) -> pl.DataFrame:
    """Add the `COLUMNS`.

    `corrected` has the same rows, with intervals widened for the number of gaps. Nothing stands
    out at a `doubtful` level.
    """
    low, high = corrected["low"], corrected["high"]
    apart = pl.lit(((low > 0) | (high < 0)).fill_null(False))
    return figures.with_columns(
        corrected_low=low,
        corrected_high=high,
        stands_out=apart & ~pl.col("level").is_in(list(doubtful)),
    )


def summary(figures: pl.DataFrame, doubtful: Sequence[int], what: str) -> str:
    """How many of these stand out. `what` names them, in the plural."""
    judged = figures.drop_nulls("low")
    if judged.is_empty():
        return f"None of the {what} has an interval, so draw no conclusion from them."
    judged = judged.filter(~pl.col("level").is_in(list(doubtful)))
    if judged.is_empty():
        return f"None of the {what} is marked, for the reasons in the run's warnings."
    total = f"Of {len(judged):,} {what} that can be judged"
    found = judged.filter("stands_out")["value"]
    if found.is_empty():
        return f"{total}, none stands out from chance. That does not show that they are 0."
    verb = "stands" if len(found) == 1 else "stand"
    return (
        f"{total}, {len(found):,} {verb} out from chance: {(found > 0).sum():,} above 0 and "
        f"{(found < 0).sum():,} below."
    )


def rule(tested: int, doubtful: Sequence[int]) -> str:
    withheld = f" Nothing is marked at {words.levels(doubtful)}." if doubtful else ""
    return (
        "Brackets hold ordinary 95% intervals, and about 1 in 20 of those would exclude 0 for a "
        "fair model. A slice is shaded and bold only if its interval still excludes 0 after "
        f"Bonferroni's correction for all {tested:,} sliced gaps of this run that have one. Even "
        "then it differs from 0, and not necessarily from the other rows."
        + withheld
        * bool(withheld)
    )
