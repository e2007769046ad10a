"""Errors that a user can act on. The command line prints them without a traceback."""

import difflib
import importlib.util
from collections.abc import Iterable


class FairStressError(Exception):
    """Bad input or usage. The message names the place and the cause."""


class RunStopped(FairStressError):
    """A run cannot go on for now. What it had answered is stored, and rerunning resumes it."""


def unknown(kind: str, name: object, known: Iterable[object]) -> FairStressError:
    """The error for a name that is not among `known`, with the nearest ones."""
    choices = sorted({str(each) for each in known})
    if close := difflib.get_close_matches(str(name), choices, n=3):
        hint = f"Did you mean {' or '.join(close)}?"
    else:
        hint = f"Choose from: {', '.join(choices[:40])}{', ...' if len(choices) > 40 else ''}."
    return FairStressError(f"Unknown {kind} '{name}'. {hint}")


def require(extra: str, *modules: str) -> None:
    """Stop with the install command if one of an extra's modules is missing."""
    for module in modules:
        if importlib.util.find_spec(module) is None:
            raise FairStressError(
                f"This needs {module}, which is not installed. "
                f'In the FairStress checkout, run: pip install ".[{extra}]"'
            )


def first_line(error: BaseException) -> str:
    """A library's error, short enough to quote in a message of ours."""
    lines = str(error).strip().splitlines()
    return lines[0][:400] if lines else type(error).__name__
