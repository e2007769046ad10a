"""What each fitted method does to a layer's output."""

from collections.abc import Callable
from functools import cache

import torch
from torch import Tensor

from fairstress.methods.saved import Candidate
from fairstress.models.hf.editing import Edit


def leace(states: Tensor, *, mean: Tensor, reader: Tensor, direction: Tensor) -> Tensor:
    return states - ((states - mean) @ reader)[..., None] * direction


def inlp(states: Tensor, *, directions: Tensor) -> Tensor:
    return states - states @ directions.T @ directions


def caa(states: Tensor, *, vector: Tensor) -> Tensor:
    return states + vector


def cast(states: Tensor, *, vector: Tensor, condition: Tensor, threshold: Tensor) -> Tensor:
    passes = torch.cosine_similarity(states, condition, dim=-1) > threshold
    return torch.where(passes[..., None], states + vector, states)


def loreft(states: Tensor, *, rotation: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    return states + (states @ (weight - rotation).T + bias) @ rotation


_CHANGES: dict[str, Callable[..., Tensor]] = {
    change.__name__: change for change in (leace, inlp, caa, cast, loreft)
}


def edit(candidate: Candidate) -> Edit:
    method = candidate.setting.method

    @cache
    def tensors(device: torch.device) -> dict[str, Tensor]:
        return {name: torch.tensor(each, device=device) for name, each in candidate.tensors.items()}

    return Edit(
        candidate.setting.layer,
        lambda states: _CHANGES[method](states, **tensors(states.device)),
        last_only=method == "loreft",
    )
