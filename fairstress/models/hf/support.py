"""Decide whether an architecture can take the tree path."""

import math
from typing import Any

import numpy as np
import torch

from fairstress.errors import first_line
from fairstress.models.hf.attention import Pool, Span, Unsupported
from fairstress.models.hf.forward import forward

_ATTENTION_LAYERS = {"attention", "full_attention", "sliding_attention", "chunked_attention"}


def longest_tree_sequence(config: Any) -> float:
    """Past this length a token no longer sees all that precedes it, or positions are rescaled."""
    config = config.get_text_config()
    limits = [getattr(config, name, None) for name in ("sliding_window", "attention_chunk_size")]
    rope = getattr(config, "rope_parameters", None) or {}
    if rope.get("rope_type") == "longrope":
        limits.append(rope.get("original_max_position_embeddings"))
    return min((limit for limit in limits if limit), default=math.inf)


def probe(network: Any) -> int:
    """Check a small tree against plain passes, and return the bytes that a token's cache takes.

    Raises `Unsupported`, with the reason, if the tree cannot be used.
    """
    config = network.config.get_text_config()
    if network.config.is_encoder_decoder:
        raise Unsupported("it is an encoder-decoder")
    if not set(getattr(config, "layer_types", None) or ()) <= _ATTENTION_LAYERS:
        raise Unsupported("it has recurrent layers")
    if not getattr(network, "_supports_attention_backend", False):
        raise Unsupported("its attention cannot be replaced")
    if len(set(getattr(network, "hf_device_map", {}).values())) > 1:
        raise Unsupported("it is spread over several devices")

    # Two branches of three tokens on a trunk of four.
    ids = [token % config.vocab_size for token in range(301, 1301, 100)]
    paths = [np.arange(7), np.array([0, 1, 2, 3, 7, 8, 9])]
    pool = Pool(len(ids))
    try:
        tree = forward(network, pool, [Span(paths[0], 0), Span(paths[1], 4)], ids, [6, 9])
    except (TypeError, ValueError, RuntimeError, AttributeError, KeyError) as error:
        raise Unsupported(f"a tree pass failed: {first_line(error)}") from error
    with torch.inference_mode():
        rows = torch.tensor(np.array(ids)[np.stack(paths)], device=network.device)
        plain = network(input_ids=rows, use_cache=False).logits[:, -1].float()
    error_size = (tree - plain).norm() / (plain - plain.mean()).norm()
    if not error_size < (1e-3 if network.dtype == torch.float32 else 0.1):
        raise Unsupported("a tree pass did not equal a plain one")
    return pool.bytes_a_slot()
