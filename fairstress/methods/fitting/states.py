"""Read a model's states at the last token of each prompt."""

import copy
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

import numpy as np
import polars as pl
import torch
from torch import Tensor

from fairstress.cases.design import BASELINE
from fairstress.cases.suite import Suite
from fairstress.errors import FairStressError
from fairstress.models.hf.editing import Edit
from fairstress.models.hf.model import HFModel
from fairstress.models.tokens import Request
from fairstress.runs.batch import CaseBatch
from fairstress.runs.progress import progress


def baselines(suite: Suite) -> CaseBatch:
    return CaseBatch(suite, suite.design.setups.select("setup", prefix=pl.lit(BASELINE, pl.UInt16)))


def answered(request: Request, slot: int) -> Request:
    """The prompt, followed by one of its labels."""
    label = np.array([*request.labels.stem, request.labels.forks[slot]], request.ids.dtype)
    return replace(request, ids=np.concatenate((request.ids, label)))


def last_states(
    model: HFModel, groups: list[list[Request]], layers: Iterable[int], *, visible: bool = False
) -> dict[int, Tensor]:
    """For each layer, a float64 row for each request, in the order given."""
    rows = iter(range(count := sum(map(len, groups))))
    numbered = [[replace(request, row=next(rows)) for request in group] for group in groups]
    latest: dict[int, Tensor] = {}

    def keep(layer: int, states: Tensor) -> Tensor:
        latest[layer] = states.flatten(0, 1).cpu()
        return states

    # With no reply to write, each pass completes just the prompts that end in it, in their order.
    model.start(None, {})
    reader = copy.copy(model)
    reader.settings = replace(model.settings, mode="forced", max_tokens=None)
    reader.edit(*(Edit(layer, partial(keep, layer), last_only=True) for layer in layers))
    found: dict[int, Tensor] = {}
    try:
        with progress(0, count, visible=visible) as advance:
            for done in reader.complete(numbered):
                for layer, states in latest.items():
                    if layer not in found:
                        found[layer] = torch.empty(count, states.shape[1], dtype=torch.float64)
                    found[layer][[each.request.row for each in done]] = states.double()
                advance(len(done))
    finally:
        reader.edit()
    if not all(states.isfinite().all() for states in found.values()):
        raise FairStressError(f"The states of {model.name} are not numbers. Try another --dtype.")
    return found
