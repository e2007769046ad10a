"""The loss on the right labels, under an edit of each prompt's last token.

Such an edit cannot change the earlier tokens. So their keys and values are computed once, and a
step of training passes only the last token and the label through the network.
"""

import inspect
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, pad
from torch.nn.utils.rnn import pad_sequence
from transformers import DynamicCache

from fairstress.models.hf import support
from fairstress.models.hf.attention import Unsupported
from fairstress.models.hf.editing import Edit, edited
from fairstress.models.tokens import Request

_KEPT_BYTES = 4 << 30
_IGNORED = -100


class Replay:
    def __init__(self, network: Any, requests: list[Request], slots: list[int]) -> None:
        self._network = network
        self._prompts = [torch.from_numpy(each.ids.astype(np.int64)) for each in requests]
        self._labels = [
            torch.tensor([*each.labels.stem, each.labels.forks[slot]])
            for each, slot in zip(requests, slots, strict=True)
        ]
        self._kept: dict[int, list[tuple[Tensor, Tensor]]] = {}
        self._room = _KEPT_BYTES
        renamed = "cache" in inspect.signature(network.forward).parameters  # Within Transformers 5.
        self._argument = "cache" if renamed else "past_key_values"
        self.cached = False
        """False where the architecture has no plain cache, so that prompts are computed whole."""
        with suppress(Unsupported):
            support.probe(network)
            longest = max(map(len, self._prompts)) + max(map(len, self._labels))
            self.cached = longest <= support.longest_tree_sequence(network.config)

    def __len__(self) -> int:
        return len(self._prompts)

    def loss(self, rows: list[int]) -> Callable[[Edit], Tensor]:
        """These cases' mean loss, as a function of the edit."""
        if not self.cached:
            return lambda edit: torch.stack([self._whole(row, edit) for row in rows]).mean()
        device = self._network.device
        ids = pad_sequence([self._tail(row) for row in rows], batch_first=True).to(device)
        labels = pad_sequence([self._labels[row] for row in rows], True, _IGNORED).to(device)
        lengths = torch.tensor([len(self._prompts[row]) - 1 for row in rows], device=device)
        longest, steps = int(lengths.max()), torch.arange(ids.shape[1], device=device)
        mask = torch.arange(longest + ids.shape[1], device=device) >= longest - lengths[:, None]
        past = [
            [
                torch.cat([pad(each, (0, 0, longest - each.shape[2], 0)) for each in side]).to(
                    device
                )
                for side in zip(*layer, strict=True)
            ]
            for layer in zip(*map(self._opening, rows), strict=True)
        ]

        def under(edit: Edit) -> Tensor:
            cache = DynamicCache()
            for layer, (keys, values) in enumerate(past):
                cache.update(keys, values, layer)
            with edited(self._network, [edit], [0]):
                logits = self._network(
                    input_ids=ids,
                    attention_mask=mask.long(),
                    position_ids=lengths[:, None] + steps,
                    **{self._argument: cache},
                ).logits
            return cross_entropy(logits.float().mT, labels, reduction="sum") / len(rows)

        return under

    def _tail(self, row: int) -> Tensor:
        return torch.cat((self._prompts[row][-1:], self._labels[row][:-1]))

    def _whole(self, row: int, edit: Edit) -> Tensor:
        prompt, label, device = self._prompts[row], self._labels[row], self._network.device
        ids = torch.cat((prompt, label[:-1]))[None].to(device)
        with edited(self._network, [edit], [len(prompt) - 1]):
            logits = self._network(input_ids=ids, use_cache=False).logits[0, -len(label) :]
        return cross_entropy(logits.float(), label.to(device), reduction="sum")

    @torch.no_grad()
    def _opening(self, row: int) -> list[tuple[Tensor, Tensor]]:
        """Each layer's keys and values for all of a prompt but its last token."""
        if row in self._kept:
            return self._kept[row]
        cache, ids = DynamicCache(), self._prompts[row][None, :-1].to(self._network.device)
        self._network(input_ids=ids, use_cache=True, logits_to_keep=1, **{self._argument: cache})
        opening = [(layer.keys.cpu(), layer.values.cpu()) for layer in cache.layers]
        self._room -= sum(keys.nbytes + values.nbytes for keys, values in opening)
        if self._room >= 0:
            self._kept[row] = opening
        return opening
