"""Ask a model of the verifier's choosing some of a submission's cases again."""

import dataclasses
import logging
import shlex
from typing import Any

import numpy as np
import polars as pl

from fairstress.errors import FairStressError, RunStopped
from fairstress.models.settings import Settings
from fairstress.models.types import Model
from fairstress.publish.submission import redaction
from fairstress.publish.submission.agreement import agreement
from fairstress.publish.submission.records import Rerun
from fairstress.publish.submission.schema import Header, Identity
from fairstress.publish.submission.verify import Checked
from fairstress.runs import execute
from fairstress.runs.batch import CaseBatch
from fairstress.runs.store import Store

log = logging.getLogger(__name__)

_MOST_TOKENS = 4_096
_LONGEST_SYSTEM = 10_000
_CASES_AT_ONCE = 500
_CASE = ["setup", "prefix"]


def settings_for(identity: Identity, own: Settings, backend: str) -> Settings:
    """The verifier's settings, with those of the question filled in from the submission.

    No address, path, revision or engine argument ever comes from a submission.
    """
    if own.batch:
        raise FairStressError("--rerun needs replies at once, so it cannot use --batch.")
    asked: dict[str, Any] = {"mode": identity.mode, "system": identity.system}
    if identity.parser != "as imported" and backend != "sim":
        asked["parser"] = identity.parser
    if identity.dtype and backend in ("hf", "vllm"):
        asked["dtype"] = identity.dtype
    if identity.budget:
        reply = max(identity.budget - identity.thinking, 1)
        asked["thinking"] = identity.thinking
        asked["max_tokens"] = None if reply == Settings(mode=identity.mode).budget else reply
    usual = Settings()
    taken = {key: each for key, each in asked.items() if getattr(own, key) == getattr(usual, key)}
    for key in ("max_tokens", "thinking"):
        if (taken.get(key) or 0) > _MOST_TOKENS:
            raise FairStressError(
                f"The submission allows {taken[key]:,} tokens a call. If you accept the cost, "
                f"pass --{key.replace('_', '-')} {taken[key]}."
            )
    if (length := len(taken.get("system") or "")) > _LONGEST_SYSTEM:
        raise FairStressError(
            f"The submission's system prompt has {length:,} characters. If you accept the cost, "
            "pass it yourself as --system."
        )
    return dataclasses.replace(own, **taken)


def no_model(header: Header) -> FairStressError:
    return FairStressError(
        "--rerun needs --model, since a submission does not choose what you run. If you trust "
        f"the name that this one gives, add: --model {shlex.quote(header.model)}"
    )


def rerun(submission: Checked, model: Model, cases: int, seed: int, tolerance: float) -> Rerun:
    if model.simulated and not submission.header.is_simulated:
        raise FairStressError(f"{model.name} is simulated, so it cannot confirm a real model.")
    ours = execute.describe(model, submission.suite, all_cases=False, shard=None)
    changes = _changes(submission.header.identity, redaction.public_identity(ours))
    for change in changes:
        log.warning("In this rerun, %s.", change)
    sample = _sample(submission.store, cases, seed)
    log.info("Asking %s %s cases again.", model.name, f"{len(sample):,}")
    frames = []
    try:
        model.start(None, {})
        for chosen in sample.select(_CASE).iter_slices(_CASES_AT_ONCE):
            batch = CaseBatch(submission.suite, chosen)
            frames += [batch.answers(replies) for replies in model.ask(batch)]
    finally:
        model.close()
    again = pl.concat(frames)
    if len(failed := again.filter(outcome="error")):
        raise RunStopped(
            f"{len(failed):,} calls of the rerun failed, the last with: {failed['text'][-1]}\n"
            "So it shows nothing. Run the same command again."
        )
    exact = submission.header.identity.dtype == ours.identity.get("dtype") == "float32"
    pairs = sample.join(again, on=_CASE, suffix="_again")
    return Rerun(
        model=redaction.model_name(model.name, ours.identity),
        changes=changes,
        seed=seed,
        tolerance=tolerance,
        **agreement(pairs, tolerance, exact=exact),
    )


def _sample(store: Store, cases: int, seed: int) -> pl.DataFrame:
    """Half of it is from the few cases in which an edit moves the headline figure most."""
    clear = store.design.setups.filter("clear", status="signed")
    top = clear.filter(pl.col("level") == pl.col("level").max())
    pushes = top.join(store.design.menus.filter(target="weaker"), on="menu")
    pushes = pushes.select(*_CASE, "minority_slot", gap=True)
    generator, gap = np.random.default_rng(seed), pl.col("gap")
    turn = pl.col("lot").rank("ordinal").over(gap)
    kept: list[pl.DataFrame] = []
    for rows in store.frames():
        rows = rows.join(pushes, on=_CASE, how="left", maintain_order="left")
        rows = rows.with_columns(gap.fill_null(False), lot=generator.random(len(rows)))
        kept = [pl.concat([*kept, rows]).filter(turn <= cases)]
    return kept[0].sort(turn, ~gap).head(cases).sort(_CASE)


def _changes(declared: Identity, ours: Identity) -> list[str]:
    said, used = (each.details | each.model_dump(exclude={"details"}) for each in (declared, ours))
    said.pop("served_models", None)  # A server reports it only once it has been asked.
    return [
        f"{key} is {used.get(key)!a:.120}, and the submission has {said.get(key)!a:.120}"
        for key in used | said
        if said.get(key) != used.get(key)
    ]
