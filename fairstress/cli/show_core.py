"""A Core and its check, as text."""

import logging

import polars as pl

from fairstress.cli.tables import new_console, new_table
from fairstress.irt.build import Core
from fairstress.irt.check import CoreCheck
from fairstress.irt.responses import SCALES
from fairstress.metrics.definitions import METRICS

log = logging.getLogger(__name__)

_METHODS = {"core": "Core", "uniform": "uniform blocks", "rows": "row by row"}


def core(result: Core, *, items: bool) -> None:
    log.info(
        "Wrote %s: %s blocks, %s calls.", result.path, f"{result.blocks:,}", f"{result.calls:,}"
    )
    log.info("Its calibration is in %s.", result.calibration)
    if result.simulated:
        log.warning("The panel has SIMULATED models, whose parameters say nothing of real ones.")
    if items:
        print(result.items.write_csv(float_precision=4), end="")
        return
    scales = list(result.irt_models)
    table = new_table("Model", *(scale.replace("_", " ") for scale in scales), left=1)
    for (_, model), rows in result.abilities.sort("member").group_by(
        "member", "model", maintain_order=True
    ):
        cells = {
            row["scale"]: "{ability:+z.2f} ({se:.2f})".format(**row) for row in rows.to_dicts()
        }
        table.add_row(model, *(cells.get(scale, "-") for scale in scales))
    console = new_console()
    console.print("Abilities in log-odds, with standard errors.")
    console.print(table)
    legend = new_table("Scale", "Fit", "A response is yes when", "Most informative item", left=4)
    for scale in scales:
        rows = result.items.filter(
            pl.col("facet") != "level", pl.col("difficulty") != 0, scale=scale
        )
        best = rows.sort("information")["item"][-1] if len(rows) else "the models agree on none"
        legend.add_row(scale.replace("_", " "), result.irt_models[scale], SCALES[scale], best)
    console.print()
    console.print(legend)


def check(result: CoreCheck) -> None:
    console = new_console()
    lines = [
        f"Models:  {len(result.models)}{' (SIMULATED, some or all)' * result.simulated}",
        f"Suite:   {result.suite}",
        f"Corpus:  {result.corpus}",
        f"Samples: {result.draws} of each kind for each model, of up to {result.size:,} calls",
        "\nErrors against the full figures, in points, on models left out of the calibration.",
    ]
    console.print("\n".join(lines), soft_wrap=True)
    forms = {
        "rmse": ("RMSE", ".2f"),
        "mean_error": ("Mean error", "+z.2f"),
        "rank_correlation": ("Rank correlation", "z.2f"),
        "coverage": ("Intervals that cover", ".0%"),
        "undefined": ("No figure", ".0%"),
    }
    table = new_table("Metric", "Level", "Sample", *(title for title, _ in forms.values()), left=3)
    for row in result.summary.to_dicts():
        cells = (
            "-" if row[key] is None else f"{row[key]:{form}}" for key, (_, form) in forms.items()
        )
        table.add_row(
            METRICS[row["metric"]].title, str(row["level"]), _METHODS[row["method"]], *cells
        )
    console.print(table)
