"""Layers that save memory or time, or that keep 16-bit rounding out of a result."""

import platform
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.overrides import TorchFunctionMode

HALF = (torch.bfloat16, torch.float16)
_ONEDNN = torch.backends.mkldnn.is_available() and platform.machine() in ("x86_64", "AMD64")
_TYPICAL_ROWS = 512
_BLOCK = 1 << 20
"""Weights widened at once: few enough to stay in a CPU's cache. Many rows take four times this."""
_MOST_PACKED = 1 << 30
"""Packing is faster for short passes. Up to this many weights, a float32 copy is worth that."""
_UNROUNDED_LOGITS = 16
_PRODUCTS = {"linear", "matmul", "mm", "bmm", "addmm", "baddbmm", "_grouped_mm"}
_PRODUCTS |= {"scaled_dot_product_attention"}


def _onednn(inputs: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """PyTorch's default, MKL, can run at two thirds of oneDNN's rate on AMD processors."""
    output: Tensor = torch.ops.mkldnn._linear_pointwise(inputs, weight, bias, "none", [], "")
    return output


def _packed(matrix: Tensor) -> Tensor:
    packed: Tensor = torch.ops.mkldnn._reorder_linear_weight(matrix, _TYPICAL_ROWS)
    return packed


class _Widened(nn.Module):
    """Holds a layer's 16-bit weights as they are stored, and multiplies in float32."""

    stored: Tensor

    def __init__(self, weight: Tensor, dtype: torch.dtype) -> None:
        super().__init__()
        self.register_buffer("stored", weight.detach())
        # Transformers takes a network's precision and device from its first parameter.
        self.precision = nn.Parameter(weight.new_empty(0, dtype=dtype), requires_grad=False)

    @property
    def weight(self) -> Tensor:
        return self.stored.to(self.precision.dtype)


class WidenedEmbedding(_Widened):
    def forward(self, ids: Tensor) -> Tensor:
        return functional.embedding(ids, self.stored).to(self.precision.dtype)


class WidenedLinear(_Widened):
    def __init__(self, linear: nn.Linear, dtype: torch.dtype) -> None:
        super().__init__(linear.weight, dtype)
        self.in_features, self.out_features = linear.in_features, linear.out_features
        self.bias = linear.bias

    def forward(self, inputs: Tensor) -> Tensor:
        wide = inputs.float()
        if _ONEDNN and inputs.is_cpu and not inputs.requires_grad and inputs.numel():
            # The inputs are packed in place of the weights, and the product is transposed.
            rows = _packed(wide.reshape(-1, self.in_features).contiguous())
            size = _BLOCK * (4 if len(rows) > _TYPICAL_ROWS // 2 else 1) // self.in_features
            blocks = self.stored.split(max(size // 48, 1) * 48)
            products = [_onednn(block.float(), rows).T for block in blocks]
            output = wide.new_empty(len(products[0]), self.out_features)
            output = torch.cat(products, 1, out=output).view(*inputs.shape[:-1], -1)
        else:
            output = functional.linear(wide, self.stored.float())
        return (output if self.bias is None else output + self.bias).to(inputs.dtype)


class PackedLinear(nn.Module):
    """A linear layer on oneDNN, with its weights laid out once for the processor's kernels."""

    def __init__(self, weight: Tensor, bias: Tensor | None) -> None:
        super().__init__()
        self.out_features, self.in_features = weight.shape
        self.bias = bias
        self._packed = _packed(weight.detach())

    @property
    def weight(self) -> Tensor:
        return self._packed.to_dense()

    def forward(self, inputs: Tensor) -> Tensor:
        return _onednn(inputs, self._packed, self.bias)


class LowRankLinear(nn.Module):
    """A 16-bit linear layer with a LoRA update, which joins the product before that is rounded.

    An update that is added to 16-bit weights, or to a 16-bit output, is lost if it is small.
    """

    def __init__(self, base: nn.Linear, down: Tensor, up: Tensor) -> None:
        super().__init__()
        self.weight, self.bias = base.weight, base.bias
        self.down, self.up = nn.Parameter(down.float()), nn.Parameter(up.float())

    def forward(self, inputs: Tensor) -> Tensor:
        rows = inputs.reshape(-1, inputs.shape[-1])
        update = (rows.float() @ self.down.T @ self.up.T).to(rows.dtype)
        output = torch.addmm(update, rows, self.weight.T).view(*inputs.shape[:-1], -1)
        return output if self.bias is None else output + self.bias


class UnroundedHead(nn.Module):
    """A 16-bit output layer, whose largest logits are computed again in float32.

    In bfloat16, logits from 16 to 32 lie 0.125 apart. Two labels would often tie exactly, and
    log-odds would move in steps as large as the gaps that they measure.
    """

    def __init__(self, head: nn.Module, weight: Tensor, bias: Tensor | None) -> None:
        super().__init__()
        self.head, self.weight, self.bias = head, weight, bias

    def forward(self, inputs: Tensor) -> Tensor:
        logits: Tensor = self.head(inputs).to(self.weight.device, torch.float32)
        largest = logits.topk(min(_UNROUNDED_LOGITS, logits.shape[-1])).indices
        states = inputs.to(logits.device, torch.float32).unsqueeze(-2)
        exact = (self.weight[largest] * states).sum(-1)
        return logits.scatter_(
            -1, largest, exact if self.bias is None else exact + self.bias[largest]
        )


def unround_logits(network: Any) -> None:
    head = network.get_output_embeddings()
    if type(head) in (nn.Linear, WidenedLinear) and head.weight.dtype in HALF:
        for parent, name, layer in list(each_layer(network)):
            if layer is head:
                setattr(parent, name, UnroundedHead(head, head.weight, head.bias))


def is_emulated(dtype: torch.dtype, device: torch.device) -> bool:
    """Whether this is a CPU that has no instructions for products in a 16-bit precision."""
    if device.type != "cpu" or dtype not in HALF:
        return False
    name = "bf16" if dtype == torch.bfloat16 else "fp16"
    has_onednn = torch.backends.mkldnn.is_available()
    return not (has_onednn and getattr(torch.ops.mkldnn, f"_is_mkldnn_{name}_supported")())


def widen(network: Any, dtype: torch.dtype) -> None:
    """Make a network whose large layers have 16-bit weights compute in `dtype`."""
    for parent, name, layer in each_layer(network):
        if type(layer) is nn.Linear and layer.weight.dtype in HALF:
            setattr(parent, name, WidenedLinear(layer, dtype))
        elif type(layer) is nn.Embedding and layer.weight.dtype != dtype:
            setattr(parent, name, WidenedEmbedding(layer.weight, dtype))


def pack(network: Any, spare_bytes: int) -> None:
    """On a CPU, swap in `PackedLinear`. The network then passes no gradient."""
    dtype, device = network.dtype, network.device
    if not _ONEDNN or device.type != "cpu" or dtype == torch.float16 or is_emulated(dtype, device):
        return
    stored = sum(each.stored.numel() for each in network.modules() if type(each) is WidenedLinear)
    affordable = stored < min(_MOST_PACKED, spare_bytes / 8)
    for parent, name, layer in each_layer(network):
        packable = type(layer) is nn.Linear or (type(layer) is WidenedLinear and affordable)
        if packable and (weight := layer.weight).dtype == dtype:
            setattr(parent, name, PackedLinear(weight, layer.bias))


def each_layer(network: nn.Module) -> Iterator[tuple[nn.Module, str, Any]]:
    """Each layer with its parent. None is held, so a replaced layer is freed at once."""
    for name in [name for name, _ in network.named_children()]:
        yield network, name, getattr(network, name)
        yield from each_layer(getattr(network, name))


class _Float32Products(TorchFunctionMode):
    """Widens the operands of each product and rounds its result, as 16-bit instructions do."""

    def __torch_function__(
        self, function: Callable[..., Any], _: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        kwargs = kwargs or {}
        if function.__name__ not in _PRODUCTS or "out" in kwargs or not _is_half(args and args[0]):
            return function(*args, **kwargs)
        named = {name: _widened(value) for name, value in kwargs.items()}
        return function(*map(_widened, args), **named).to(args[0].dtype)


def _is_half(value: object) -> bool:
    return isinstance(value, Tensor) and value.dtype in HALF


def _widened(value: Any) -> Any:
    return value.float() if _is_half(value) else value


def fast_products(network: Any) -> AbstractContextManager[Any]:
    """Run a network in this. Emulated 16-bit products are several times as slow as float32."""
    return _Float32Products() if is_emulated(network.dtype, network.device) else nullcontext()
