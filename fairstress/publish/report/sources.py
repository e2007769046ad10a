"""What a report's figures are of, said on the page and in every exported file."""

import json
from collections.abc import Sequence

import polars as pl

from fairstress._version import __version__
from fairstress.publish.report.subject import Subject

_SETTINGS = {
    "mode": "Mode",
    "parser": "Parser",
    "weights": "Weights",
    "adapter": "Adapter",
    "dtype": "Precision",
    "thinking": "Thinking tokens",
    "system": "System prompt",
}
"""Those that are shown. A server's address and request body stay out of a file that is shared."""


def flags(runs: Sequence[Subject]) -> list[str]:
    """The cautions that hold for these runs. Of several, `some` says that it is not all."""
    held = {
        "simulated": [run.score.simulated for run in runs],
        "incomplete": [not run.score.complete for run in runs],
        "filtered": [bool(run.score.filters) for run in runs],
    }
    return [
        (name if all(each) else f"some {name}").capitalize()
        for name, each in held.items()
        if any(each)
    ]


def _filters(run: Subject) -> str:
    return "; ".join(
        f"{name} {', '.join(map(str, value)) if isinstance(value, list) else value}"
        for name, value in run.score.filters.items()
    )


def sentence(runs: dict[str, Subject]) -> str:
    """For a caption. The runs share a corpus."""
    said = []
    for name, run in runs.items():
        cautions = [each.lower() for each in flags([run])]
        details = ", ".join([run.score.suite, *cautions]) + f": {_filters(run)}" * bool(
            run.score.filters
        )
        said.append(f"{name} ({details})")
    corpus = next(iter(runs.values())).score.corpus
    return f"{'; '.join(said)}. Corpus: {corpus}. Made by FairStress {__version__}."


def columns(runs: dict[str, Subject]) -> pl.DataFrame:
    """What each row of a CSV file says of its run."""
    return pl.DataFrame(
        {
            "run": name,
            "suite": run.score.suite,
            "corpus": run.score.corpus,
            "simulated": run.score.simulated,
            "complete": run.score.complete,
            "filtered": bool(run.score.filters),
        }
        for name, run in runs.items()
    )


def facts(run: Subject) -> dict[str, str]:
    manifest, scenarios = run.store.manifest, run.store.design.setups["scenario"].n_unique()
    identity = manifest.identity
    found = {
        "Corpus": manifest.suite.corpus,
        "Suite": f"{manifest.suite.name} (hash {manifest.suite.hash[:12]})",
        "Filters": _filters(run),
        "In the suite": f"{len(run.store.design):,} cases, in {scenarios:,} scenarios",
        "Answers": "imported" * (identity.get("backend") == "import"),
        "Method": manifest.method,
        "Prefix": "at the start" * (manifest.suite.placement == "start"),
        **{label: identity.get(key) for key, label in _SETTINGS.items()},
    }
    return {
        label: value if isinstance(value, str) else json.dumps(value)
        for label, value in found.items()
        if value
    }
