"""`--quantization int8`: 8-bit products in a network's blocks, on an x86 CPU.

A few channels of a language model's activations are far larger than the rest, and would use up
the 8 bits. So inputs and weights are both turned by a Hadamard matrix, which leaves their product
as it is and spreads each large value over many channels (as in QuaRot, Ashkboos et al., 2024).
Each token, and each row of weights, then has a scale of its own, so no prompt affects another.
"""

import math
from functools import cache
from typing import Any

import torch
from torch import Tensor, nn

from fairstress.models.hf import layers

_LARGEST, _ZERO = 127, 128
_MOST_TURNED = 64
"""Channels that are turned together."""
_NARROWEST = 128


@cache
def _hadamard(size: int) -> Tensor:
    """An orthogonal matrix whose entries are all of one magnitude. `size` is a power of two."""
    matrix = torch.ones(1, 1)
    while len(matrix) < size:
        matrix = torch.kron(matrix, torch.tensor([[1.0, 1.0], [1.0, -1.0]]))
    # Random signs keep a row of similar values from piling up in one channel.
    signs = 2 * torch.randint(2, (size,), generator=torch.Generator().manual_seed(0)) - 1
    return layers.packed_for_onednn((matrix * signs) / math.sqrt(size))


def _turned(rows: Tensor) -> Tensor:
    size = math.gcd(rows.shape[1], _MOST_TURNED)
    return layers.onednn_product(rows.reshape(-1, size), _hadamard(size)).view(rows.shape)


def _scale(rows: Tensor) -> Tensor:
    """For each row, the divisor that brings it between -127 and 127."""
    largest = torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True))
    return largest.clamp_(min=1e-30) / _LARGEST


class Int8Linear(nn.Module):
    def __init__(self, weight: Tensor, bias: Tensor | None) -> None:
        super().__init__()
        self.out_features, self.in_features = weight.shape
        self.bias = bias
        rows = _turned(weight)
        # A CPU without VNNI adds each two neighbouring products in 16 bits, and silently clips
        # the sum. Keeping the sum of the two weights in range too rules that out.
        scale = torch.maximum(_scale(rows), _scale(rows[:, :-1:2] + rows[:, 1::2]))
        self._weights = (
            torch.ops.onednn.qlinear_prepack(rows.div_(scale).round_().to(torch.int8), None),
            scale.flatten(),
            torch.zeros(self.out_features, dtype=torch.int64),
        )
        # Some architectures ask a layer's weights for their precision or device.
        self.weight = weight.new_empty(0)

    def forward(self, inputs: Tensor) -> Tensor:
        if not inputs.numel():  # An expert that no token chose.
            return inputs.new_empty(*inputs.shape[:-1], self.out_features)
        rows = _turned(inputs.reshape(-1, self.in_features))
        scale = _scale(rows)
        unsigned = rows.div_(scale).add_(_ZERO + 0.5).to(torch.uint8)
        product: Tensor = torch.ops.onednn.qlinear_pointwise(
            unsigned, 1.0, _ZERO, *self._weights, None, 1.0, 0, torch.float32, "none", [], ""
        )
        output = product.mul_(scale).view(*inputs.shape[:-1], self.out_features)
        return output if self.bias is None else output.add_(self.bias)


def quantise(network: Any) -> None:
    """Swap in `Int8Linear`. The layer that gives the logits, and narrow ones, stay in float32."""
    head = network.get_output_embeddings()
    for parent, name, layer in layers.each_layer(network):
        is_linear = type(layer) in (nn.Linear, layers.WidenedLinear) and layer is not head
        if is_linear and min(layer.in_features, layer.out_features) >= _NARROWEST:
            setattr(parent, name, Int8Linear(layer.weight.detach(), layer.bias))


def is_quantised(network: Any) -> bool:
    return any(isinstance(layer, Int8Linear) for layer in network.modules())
