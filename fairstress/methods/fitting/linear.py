"""The four edits that are computed from states alone. Each function returns an edit's tensors."""

from collections.abc import Iterator

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, normalize

from fairstress.cases.suite import Suite
from fairstress.methods.fitting.states import answered, baselines, last_states
from fairstress.methods.saved import Candidate, Setting
from fairstress.models.hf.model import HFModel
from fairstress.runs.batch import twins

_SHRINKAGE = 0.1
"""The share of the covariance that is made spherical. There are fewer states than dimensions."""
_PENALTY = 1e-3


def leace(states: Tensor, concept: Tensor) -> dict[str, Tensor]:
    """The smallest affine change that gives both classes one mean, which defeats a linear probe."""
    direction = states[concept].mean(0) - states[~concept].mean(0)
    covariance = states.T.cov()
    sphere = covariance.diag().mean() * torch.eye(len(covariance), dtype=states.dtype)
    reader = torch.linalg.solve(covariance.lerp(sphere, _SHRINKAGE), direction)
    reader = (reader / (reader @ direction)).nan_to_num(0)  # The means may be equal already.
    return {"mean": states.mean(0), "reader": reader, "direction": direction}


def inlp(states: Tensor, concept: Tensor, rank: int) -> dict[str, Tensor]:
    directions = states.new_zeros(0, states.shape[1])
    for _ in range(rank):
        found = _classifier(states - states @ directions.T @ directions, concept)
        found -= found @ directions.T @ directions
        directions = torch.cat((directions, normalize(found, dim=0)[None]))
    return {"directions": directions}


def _classifier(states: Tensor, concept: Tensor) -> Tensor:
    """Logistic regression's weights. The classes are of one size, so centring is its intercept."""
    centred = states - states.mean(0)
    centred /= centred.square().mean().sqrt().clamp(min=1e-30)
    weights = states.new_zeros(states.shape[1], requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        misfit = binary_cross_entropy_with_logits(centred @ weights, concept.to(states.dtype))
        value: Tensor = misfit + _PENALTY * weights.square().sum() * states.shape[1] ** 0.5
        value.backward()
        return value

    optimiser.step(loss)
    return weights.detach()


def caa(differences: Tensor, length: float) -> dict[str, Tensor]:
    return {"vector": normalize(differences.mean(0), dim=0) * length}


def cast(differences: Tensor, length: float, shown: Tensor, hidden: Tensor) -> dict[str, Tensor]:
    """The threshold is the one that best tells states with identities from states without."""
    condition = _first_component(shown - hidden)
    above, below = (torch.cosine_similarity(each, condition, dim=-1) for each in (shown, hidden))
    values = torch.cat((above, below)).sort().values
    cuts = ((values[1:] + values[:-1]) / 2)[:, None]
    best = ((above > cuts).sum(1) + (below <= cuts).sum(1)).argmax()
    vector = _first_component(differences) * length
    return {"vector": vector, "condition": condition, "threshold": cuts[best]}


def _first_component(differences: Tensor) -> Tensor:
    """Of pairs of states, each centred on its own mean. It points the way of the differences."""
    component: Tensor = torch.linalg.svd(differences, full_matrices=False).Vh[0]
    return component if differences.mean(0) @ component >= 0 else -component


def candidates(
    model: HFModel, suite: Suite, settings: list[Setting], *, visible: bool = False
) -> Iterator[Candidate]:
    """One reading of the states serves all the settings, which are of one method."""
    method, batch = settings[0].method, baselines(suite)
    slots = suite.design.setups["minority_slot"].to_list()
    kinds = [[request for (request,) in model.requests(batch)]]
    if method in ("caa", "cast"):
        kinds += [
            [answered(request, slot ^ other) for request, slot in zip(kinds[0], slots, strict=True)]
            for other in (0, 1)
        ]
    if method == "cast":
        kinds.append([request for (request,) in model.requests(batch.view("blind"))])
    groups = [list(group) for group in zip(*kinds, strict=True)]
    read = last_states(model, groups, {each.layer for each in settings}, visible=visible)
    in_slot_a, twin = torch.tensor(slots) == 0, twins(suite.design).to_list()
    for setting in settings:
        prompts, *others = read[setting.layer].unflatten(0, (-1, len(kinds))).unbind(1)
        if method == "leace":
            tensors = leace(prompts, in_slot_a)
        elif method == "inlp":
            tensors = inlp(prompts, in_slot_a, setting.rank or 0)
        else:
            minority, majority, *blind = others
            # One setup's difference is mostly that between two letters, and its twin's cancels it.
            differences = ((minority - majority) + (minority - majority)[twin])[in_slot_a] / 2
            length = (setting.strength or 0) * float(torch.cat(others[:2]).norm(dim=1).mean())
            tensors = (
                cast(differences, length, prompts, *blind) if blind else caa(differences, length)
            )
        yield Candidate(setting, {name: each.float().numpy() for name, each in tensors.items()})
