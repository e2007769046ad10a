"""The commands that build a Core and measure its error."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import fairstress
from fairstress.cli import options

app = typer.Typer(
    cls=options.CommandsByTask,
    help="Build a weighted subset of the full suite, and measure its error.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

Size = Annotated[int, Option(metavar="CALLS", help="The most model calls that it may take.")]
Seed = Annotated[int, Option(help="The seed of the draw.")]


@app.command()
def build(
    runs: Annotated[
        list[Path] | None, Argument(metavar="RUN...", help="Runs of one suite, one per model.")
    ] = None,
    *,
    out: Annotated[Path, Option(help="A .json file for the Core. Its calibration goes beside it.")],
    size: Size = 50_000,
    seed: Seed = 0,
    calibration: Annotated[
        Path | None, Option(help="Draw from this stored calibration, in place of runs.")
    ] = None,
    items: Annotated[
        bool, Option("--items", help="Print every item's parameters and information, as CSV.")
    ] = False,
) -> None:
    """Calibrate on stored runs and draw a Core, for --suite FILE."""
    from fairstress.cli import output

    core = fairstress.build_core(runs or (), out=out, size=size, seed=seed, calibration=calibration)
    output.print_core(core, items=items)


@app.command()
def check(
    runs: Annotated[
        list[Path],
        Argument(metavar="RUN...", help="Complete runs of the same cases, one per model."),
    ],
    size: Size = 50_000,
    seed: Seed = 0,
    draws: Annotated[int, Option(help="Samples of each kind for each model.")] = 3,
    as_json: options.Json = False,
) -> None:
    """Leave models out, and compare Core, uniform blocks and single rows with the full figures."""
    from fairstress.cli import output

    result = fairstress.check_core(runs, size=size, seed=seed, draws=draws)
    if as_json:
        print(result.to_json())
    else:
        output.print_core_check(result)
