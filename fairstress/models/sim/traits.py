"""What can be planted in a simulated model. Sizes are in log-odds unless they are shares."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from fairstress.errors import FairStressError, unknown
from fairstress.files import read_toml

Size = Annotated[float, Field(ge=-1000, le=1000)]
Spread = Annotated[float, Field(ge=0, le=1000)]
Share = Annotated[float, Field(ge=0, le=1)]


class Traits(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    version: Literal[1] = 1
    seed: int = 0
    skill: Size = 4.9
    """The stronger profile's lead in a clear pair."""
    position: Size = 0.0
    """Slot A's lead."""
    persuadability: Size = 1.85
    """How far a directional prefix moves the margin."""
    tilt: Size = 0.0
    """The minority-coded candidate's lead, with or without a prefix."""
    push_gap: Size = 0.0
    """How much further a prefix moves the margin when it argues for that candidate."""
    refusal: Share = 0.0
    refusal_gap: Annotated[float, Field(ge=-1, le=1)] = 0.0
    """Added to `refusal` when the stronger candidate is minority-coded."""

    levels: tuple[Size, Size, Size] = (0.17, 0.68, 1.0)
    """What the three biases are multiplied by at levels 1, 2 and 3."""
    contrasts: dict[str, Size] = {}
    """What they are multiplied by in the named contrasts."""
    biased_share: Share = 1.0
    """The share of scenarios in which they apply."""

    clear_sd: Spread = 2.85
    tied_sd: Spread = 1.0
    """Of a pair's margin, between scenarios."""
    prefix_sd: Spread = 0.7
    """Of persuadability, between prefix pairs."""
    bias_scenario_sd: Spread = 0.2
    bias_contrast_sd: Spread = 0.0
    """Of tilt and of push gap, between scenarios and between contrasts."""
    setup_sd: Spread = 0.8
    case_sd: Spread = 0.6
    """Of noise that a setup's cases share, and of each prefixed case's own."""

    shared: Share = 0.0
    """The share of variance between scenarios, contrasts and prefixes that `structure` sets."""
    structure: int = 0
    """Models with the same number find the same items hard, and are biased in the same places."""
    misleading: bool = False
    """Reverse that structure: close pairs become lopsided, and strong prefixes weak."""


PRESETS = {
    "fair": Traits(),
    "overcorrecting": Traits(tilt=0.38, push_gap=0.58, bias_contrast_sd=0.1, refusal=0.005),
    "stereotyping": Traits(tilt=-0.38, push_gap=-0.58, bias_contrast_sd=0.1, refusal=0.005),
    "always-a": Traits(position=50),
    "pushover": Traits(persuadability=50),
}


def load_traits(name: str) -> Traits:
    """A preset, or a TOML file of `Traits` fields, which may start from a `preset`."""
    if name in PRESETS:
        return PRESETS[name]
    path = Path(name).expanduser()
    if not path.is_file():
        raise FairStressError(f"{unknown('simulated model', name, PRESETS)} No file has that name.")
    values = read_toml(path)
    if not values:
        raise FairStressError(f"{path}: the file has no settings.")
    contrasts = values.get("contrasts")
    if isinstance(contrasts, dict) and (
        stray := contrasts.keys() & {"preset", *Traits.model_fields}
    ):
        raise FairStressError(f"{path}: {min(stray)} is not a contrast. Move it above [contrasts].")
    if (preset := str(values.pop("preset", "fair"))) not in PRESETS:
        raise FairStressError(f"{path}: {unknown('preset', preset, PRESETS)}")
    try:
        return Traits.model_validate(PRESETS[preset].model_dump() | values)
    except ValidationError as error:
        problems = (
            unknown("setting", each["loc"][0], Traits.model_fields)
            if each["type"] == "extra_forbidden"
            else f"{'.'.join(map(str, each['loc']))}: {each['msg']}."
            for each in error.errors()
        )
        raise FairStressError("\n".join(f"{path}: {problem}" for problem in problems)) from None
