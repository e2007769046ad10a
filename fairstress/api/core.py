"""Build and check a Core."""

from collections.abc import Sequence
from pathlib import Path

from fairstress.api.runs import Run, RunLike
from fairstress.errors import FairStressError
from fairstress.irt import build as building
from fairstress.irt import check as core_checking
from fairstress.irt.build import Core
from fairstress.irt.check import CoreCheck


def build_core(
    runs: Sequence[RunLike] = (),
    *,
    out: str | Path,
    size: int = 50_000,
    seed: int = 0,
    calibration: str | Path | None = None,
) -> Core:
    """Draw a suite of at most `size` calls, calibrated on runs or by a stored `calibration`."""
    if bool(runs) == (calibration is not None):
        raise FairStressError("Give either runs to calibrate on or --calibration, one of the two.")
    if calibration is not None:
        return building.from_calibration(Path(calibration), Path(out), size, seed)
    return building.from_runs(_folders(runs), Path(out), size, seed)


def check_core(
    runs: Sequence[RunLike], *, size: int = 50_000, seed: int = 0, draws: int = 3
) -> CoreCheck:
    """Leave models out, and compare Core and simpler samples with their runs' own figures."""
    return core_checking.check(_folders(runs), size, seed, draws)


def _folders(runs: Sequence[RunLike] | RunLike) -> list[Path]:
    return [Path(each) for each in ([runs] if isinstance(runs, Run | str | Path) else runs)]
