"""How much work a device takes at once, and what to do when it was too much."""

import gc

import torch

_CPU_CACHE_BYTES = 2 << 30
_FEWEST_SLOTS, _MOST_SLOTS = 4_096, 262_144


def pack_size(device: torch.device) -> int:
    """Tokens in a pass: enough to fill the matrix units, and few enough for a CPU's cache."""
    return {"cpu": 1_536, "cuda": 8_192}.get(device.type, 2_048)


def pool_size(device: torch.device, bytes_a_slot: int) -> int:
    """How many tokens' keys and values to hold."""
    room = torch.cuda.mem_get_info(device)[0] // 3 if device.type == "cuda" else _CPU_CACHE_BYTES
    return min(max(room // bytes_a_slot, _FEWEST_SLOTS), _MOST_SLOTS)


def is_out_of_memory(error: RuntimeError) -> bool:
    text = str(error).lower()
    return "out of memory" in text or "can't allocate memory" in text


def release(device: torch.device) -> None:
    gc.collect()
    if device.type == "cuda":
        torch.cuda.empty_cache()
    elif device.type == "mps":
        torch.mps.empty_cache()
