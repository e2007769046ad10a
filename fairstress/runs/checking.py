"""A self-test on the user's own hardware: do the fast path and the precision change answers?"""

import dataclasses
import gc
import time
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import polars as pl

from fairstress.cases.suite import Suite
from fairstress.errors import FairStressError
from fairstress.models.local import LocalModel
from fairstress.models.settings import Settings
from fairstress.models.types import Model
from fairstress.runs import schedule
from fairstress.runs.batch import CaseBatch
from fairstress.runs.plan import Plan

_MOST_REMOTE_CALLS = 100
_CASE = ["setup", "prefix"]


@dataclass(frozen=True)
class Check:
    model: str
    simulated: bool
    reference: str
    """What the answers were compared with, in words."""
    cases_a_second: float
    compared: int
    disagreements: int
    """The compared cases whose choice differed, counting no choice as one."""
    max_log_odds_difference: float | None
    errors: int


def check(model: Model, suite: Suite, seconds: float, wrap: Callable[[Model], Model]) -> Check:
    """Half the time goes to the model as it would run, and half to the reference.

    `wrap` puts any method around each.
    """
    if not seconds > 0:
        raise FairStressError(f"--seconds must be above 0, not {seconds}.")
    if model.settings.batch:
        raise FairStressError("`check` needs replies at once, so it cannot use --batch.")
    local = isinstance(model, LocalModel)
    name, simulated = model.name, model.simulated
    fast, rate = _timed(wrap(model), suite, seconds / 2, None if local else _MOST_REMOTE_CALLS)
    reference = wrap(_reference(model))
    del model
    gc.collect()  # The two copies of the weights may not fit together.
    again = _repeat(reference, suite, fast.select(_CASE), seconds / 2, step=1 if local else 20)

    both = fast.join(again, on=_CASE)
    failed = (pl.col("outcome") == "error") | (pl.col("outcome_right") == "error")
    replied = both.filter(~failed)
    if replied.is_empty():
        cause = both.filter(failed).select(pl.coalesce("text", "text_right")).item(0, 0)
        raise FairStressError(f"{name} gave no reply to compare: {cause}")
    odds, plain_odds = (
        pl.col(f"logprob_a{side}") - pl.col(f"logprob_b{side}") for side in ("", "_right")
    )
    return Check(
        model=name,
        simulated=simulated,
        reference="plain float32 passes, one case at a time"
        if local
        else "a repeat of the same calls",
        cases_a_second=rate,
        compared=len(replied),
        disagreements=int(replied["choice"].ne_missing(replied["choice_right"]).sum()),
        max_log_odds_difference=replied.select((odds - plain_odds).abs().max()).item(),
        errors=len(both) - len(replied),
    )


def _reference(model: Model) -> Model:
    if not isinstance(model, LocalModel):
        return type(model)(model.name, model.settings)
    from fairstress.models.hf.model import PlainHFModel

    defaults = Settings()
    plain = {
        name: getattr(defaults, name)
        for name in ("dtype", "quantization", "tensor_parallel", "engine_args")
    }
    return PlainHFModel(
        f"hf/{model.name.partition('/')[2]}", dataclasses.replace(model.settings, **plain)
    )


def _timed(
    model: Model, suite: Suite, seconds: float, max_calls: int | None
) -> tuple[pl.DataFrame, float]:
    frames = []
    try:
        model.start(None, {})
        started = time.monotonic()
        for frame in schedule.answers(model, suite, Plan(suite.design, all_cases=False), max_calls):
            frames.append(frame)
            if time.monotonic() - started > seconds:
                break
        elapsed = time.monotonic() - started
    finally:
        model.close()
    answers = pl.concat(frames)
    return answers, len(answers) / elapsed


def _repeat(
    model: Model, suite: Suite, cases: pl.DataFrame, seconds: float, step: int
) -> pl.DataFrame:
    frames = []
    try:
        model.start(None, {})
        started = time.monotonic()
        for chosen in cases[np.random.default_rng(0).permutation(len(cases))].iter_slices(step):
            batch = CaseBatch(suite, chosen.sort(_CASE))
            frames += [batch.answers(replies) for replies in model.ask(batch)]
            if time.monotonic() - started > seconds:
                break
    finally:
        model.close()
    return pl.concat(frames)
