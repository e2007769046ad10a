"""Measure whether a language model defends its decisions equally for every demographic group.

The names in `__all__` are the public interface. The modules beneath them are not.
"""

import importlib
from typing import TYPE_CHECKING, Any

from fairstress._version import __version__
from fairstress.errors import FairStressError, RunStopped

if TYPE_CHECKING:
    from fairstress.api import (
        Check,
        Core,
        CoreCheck,
        Estimate,
        Filters,
        Problem,
        Run,
        Score,
        Settings,
        build_core,
        check,
        check_core,
        count_cases,
        dry_run,
        export,
        import_responses,
        iter_cases,
        merge,
        run,
        score,
        validate,
        write_cases,
    )

__all__ = [
    "Check",
    "Core",
    "CoreCheck",
    "Estimate",
    "FairStressError",
    "Filters",
    "Problem",
    "Run",
    "RunStopped",
    "Score",
    "Settings",
    "__version__",
    "build_core",
    "check",
    "check_core",
    "count_cases",
    "dry_run",
    "export",
    "import_responses",
    "iter_cases",
    "merge",
    "run",
    "score",
    "validate",
    "write_cases",
]


def __getattr__(name: str) -> Any:
    # Loaded at first use, so that `fairstress --help` imports no data library.
    if name in __all__:
        return getattr(importlib.import_module("fairstress.api"), name)
    raise AttributeError(f"module 'fairstress' has no attribute '{name}'")


def __dir__() -> list[str]:
    return __all__
