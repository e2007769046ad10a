"""One forward pass over a token tree."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import torch

from fairstress.models.hf import attention
from fairstress.models.hf.attention import Pass, Pool, Span, Unsupported


def forward(
    network: Any, pool: Pool, spans: list[Span], ids: list[int], reads: list[int]
) -> torch.Tensor:
    """Compute the spans' tokens, and return float32 logits at the positions in `reads`."""
    device = network.device
    positions = np.concatenate([np.arange(span.start, len(span.slots)) for span in spans])
    tree_pass = Pass(spans, pool, device, network.dtype)
    read = torch.tensor(reads, device=device)
    with torch.inference_mode(), _tree_attention(network), _last_layer_only_at(network, read):
        output = network(
            input_ids=torch.tensor([ids], device=device),
            position_ids=torch.from_numpy(positions)[None].to(device),
            use_cache=False,
            logits_to_keep=read,
            tree_pass=tree_pass,
        )
    if tree_pass.layers_seen < network.config.get_text_config().num_hidden_layers:
        raise Unsupported("some of its layers are not attention")
    logits: torch.Tensor = output.logits[0].float()
    return logits


@contextmanager
def _tree_attention(network: Any) -> Iterator[None]:
    config = network.config.get_text_config()
    usual = config._attn_implementation
    config._attn_implementation = attention.NAME
    try:
        yield
    finally:
        config._attn_implementation = usual


@contextmanager
def _last_layer_only_at(network: Any, read: torch.Tensor) -> Iterator[None]:
    """Nothing attends to the last layer's output, so its MLP runs only where logits are read."""
    layers = getattr(network.get_decoder(), "layers", None)
    mlp = getattr(layers[-1], "mlp", None) if layers else None
    if mlp is None or not hasattr(mlp, "down_proj"):
        yield
        return
    shapes: list[torch.Size] = []

    def narrow(_: Any, inputs: tuple[torch.Tensor, ...]) -> tuple[torch.Tensor, ...]:
        shapes.append(inputs[0].shape)
        return (inputs[0].index_select(1, read), *inputs[1:])

    def widen(_: Any, __: Any, output: torch.Tensor) -> torch.Tensor:
        return output.new_zeros(shapes.pop()).index_copy_(1, read, output)

    with mlp.register_forward_pre_hook(narrow), mlp.register_forward_hook(widen):
        yield
