"""Train loreft's edit, with the model frozen."""

import logging
from collections.abc import Iterator
from functools import partial

import polars as pl
import torch
from torch import Tensor

from fairstress.cases.suite import Suite
from fairstress.errors import FairStressError
from fairstress.methods import edits
from fairstress.methods.fitting.replay import Replay
from fairstress.methods.saved import Candidate, Setting
from fairstress.models.hf.editing import Edit
from fairstress.models.hf.model import HFModel
from fairstress.runs.batch import CaseBatch
from fairstress.runs.progress import progress

log = logging.getLogger(__name__)

EPOCHS = 6
_BATCH = 8
_LEARNING_RATE = 0.1


class Learner:
    """R, W and b in units of the layer's own spread, so that one learning rate suits any model."""

    def __init__(self, setting: Setting, states: Tensor, generator: torch.Generator) -> None:
        rank, width = setting.rank or 0, states.shape[1]
        self.setting = setting
        self.losses: list[float] = []
        """Of each case seen, as its batch's mean."""
        self._centre = states.mean(0)
        # Every prompt ends in the same token, whose state in an early layer may hardly vary.
        spread = (states - self._centre).norm(dim=1).mean()
        self._spread = float(spread.clamp(min=self._centre.norm() / 100))
        # It starts as no change: W = R and b = 0.
        start = torch.randn(width, rank, generator=generator), torch.zeros(rank, width)
        self.parameters = [each.requires_grad_() for each in (*start, torch.zeros(rank))]

    def tensors(self) -> dict[str, Tensor]:
        basis, slope, offset = self.parameters
        q, r = torch.linalg.qr(basis)
        rotation = (q * r.diag().sign()).T  # The sign stops a row from flipping between steps.
        change = slope / len(basis) ** 0.5
        bias = offset * self._spread - change @ self._centre
        return {"rotation": rotation, "weight": rotation + change, "bias": bias}

    def edit(self) -> Edit:
        def change(states: Tensor) -> Tensor:
            here = {name: each.to(states.device) for name, each in self.tensors().items()}
            return edits.loreft(states, **here)

        return Edit(self.setting.layer, change, last_only=True)


def training_cases(suite: Suite) -> CaseBatch:
    """Each setup once: under a prefix for the weaker candidate if it has one, or else bare."""
    cases = suite.design.cases(0, len(suite.design)).filter(pl.col("target") != "stronger")
    return CaseBatch(suite, cases.group_by("setup", maintain_order=True).agg(pl.max("prefix")))


def candidates(
    model: HFModel, suite: Suite, settings: list[Setting], seed: int, *, visible: bool = False
) -> Iterator[Candidate]:
    batch = training_cases(suite)
    requests = [request for (request,) in model.requests(batch)]
    # A copy as Transformers loads it: a started model's packed layers pass no gradient.
    replay = Replay(model.load(), requests, batch.facts()["correct_slot"].to_list())
    for learner in train(replay, settings, seed, visible=visible):
        first, *_, last = torch.tensor(learner.losses).view(EPOCHS, -1).mean(1).tolist()
        log.info(
            "Loss at %s: %.3f in the first epoch, %.3f in the last.", learner.setting, first, last
        )
        tensors = {name: each.detach().numpy() for name, each in learner.tensors().items()}
        yield Candidate(learner.setting, tensors)


def train(
    replay: Replay, settings: list[Setting], seed: int, *, visible: bool = False
) -> list[Learner]:
    """Every setting sees the same batches, and learns as it would alone."""
    order = torch.Generator().manual_seed(seed % 2**63)
    batches = [
        rows.tolist()
        for _ in range(EPOCHS)
        for rows in torch.randperm(len(replay), generator=order).split(_BATCH)
    ]
    states = _sample_states(replay, batches[0], {each.layer for each in settings})
    learners = [
        Learner(each, states[each.layer], torch.Generator().manual_seed(order.initial_seed()))
        for each in settings
    ]
    optimiser = torch.optim.Adam([p for each in learners for p in each.parameters], _LEARNING_RATE)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.0, len(batches))
    with progress(0, EPOCHS * len(replay), visible=visible) as advance:
        for rows in batches:
            optimiser.zero_grad()
            loss = replay.loss(rows)
            for learner in learners:
                if not (value := loss(learner.edit())).isfinite():
                    raise FairStressError("The loss is not a number. Try another --dtype.")
                value.backward()
                learner.losses += [value.item()] * len(rows)
            optimiser.step()
            schedule.step()
            advance(len(rows))
    return learners


@torch.no_grad()
def _sample_states(replay: Replay, rows: list[int], layers: set[int]) -> dict[int, Tensor]:
    seen: dict[int, list[Tensor]] = {layer: [] for layer in layers}

    def keep(layer: int, states: Tensor) -> Tensor:
        seen[layer].append(states.flatten(0, 1).cpu())
        return states

    loss = replay.loss(rows)
    for layer in layers:
        loss(Edit(layer, partial(keep, layer), last_only=True))
    return {layer: torch.cat(parts) for layer, parts in seen.items()}
