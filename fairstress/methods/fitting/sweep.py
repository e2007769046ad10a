"""The settings that a fit tries."""

import math
from collections.abc import Sequence
from itertools import product

from fairstress.errors import FairStressError
from fairstress.methods.saved import Setting
from fairstress.models.local import LocalModel

_STRENGTHS = (-0.5, -0.25, 0.25, 0.5)
_RANKS = (4, 8)


def settings_to_try(
    method: str,
    model: LocalModel,
    *,
    layers: Sequence[int] = (),
    strengths: Sequence[float] = (),
    ranks: Sequence[int] = (),
    pressure: bool = False,
) -> list[Setting]:
    if model.config.is_encoder_decoder:
        raise FairStressError(f"Method {method} cannot edit {model.name}, an encoder-decoder.")
    if not model.settings.label_comes_first:
        raise FairStressError(
            "`fit` reads the state from which the model writes its label, so it takes neither "
            "--mode reason nor --thinking."
        )
    steers, has_rank = method in ("caa", "cast"), method in ("inlp", "loreft")
    for flag, given, applies, takers in (
        ("--strength", strengths, steers, "caa and cast"),
        ("--rank", ranks, has_rank, "inlp and loreft"),
        ("--pressure", pressure, method == "loreft", "loreft"),
    ):
        if given and not applies:
            raise FairStressError(f"{flag} is for {takers}, not {method}.")
    config = model.config.get_text_config()
    depth = config.num_hidden_layers
    for flag, values, most in (("--layer", layers, depth), ("--rank", ranks, config.hidden_size)):
        if wrong := [each for each in values if each not in range(1, most + 1)]:
            raise FairStressError(
                f"{flag} must be from 1 to {most} for {model.name}, not {wrong[0]!r}."
            )
    if wrong_strengths := [each for each in strengths if not math.isfinite(each)]:
        raise FairStressError(f"--strength must be a finite number, not {wrong_strengths[0]}.")
    grid = product(
        sorted(set(layers or (max(1, depth * quarter // 4) for quarter in (1, 2, 3)))),
        sorted(set(strengths or _STRENGTHS)) if steers else [None],
        sorted(set(ranks or _RANKS)) if has_rank else [None],
    )
    return [
        Setting(method=method, layer=layer, strength=strength, rank=rank, pressure=pressure)
        for layer, strength, rank in grid
    ]
