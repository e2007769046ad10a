"""Rebuild a submission's suite from this installation, or from the verifier's own files."""

import json
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from fairstress.cases.filters import Filters
from fairstress.cases.named import NAMED
from fairstress.cases.resolve import open_suite
from fairstress.cases.suite import Suite, SuiteInfo
from fairstress.errors import FairStressError
from fairstress.files import bundled
from fairstress.publish.submission.redaction import last_part, printable
from fairstress.publish.submission.schema import DeclaredSuite

# `open_suite` never takes one of these for a path.
_SHIPPED = re.compile(rf"({'|'.join([*NAMED, 'core', 'pool'])})@[1-9][0-9]{{0,3}}")
_OWN_CORPUS = "FairStress engine's "
_open_shipped = lru_cache(maxsize=4)(open_suite)


@cache
def _released() -> dict[str, str]:
    listed = json.loads((bundled("suites") / "hashes.json").read_bytes())
    return {entry["hash"]: name for name, entry in listed.items()}


def public_name(info: SuiteInfo) -> str:
    """A released suite's name, whichever file it was read from. Otherwise a name with no path."""
    if info.hash in _released():
        return _released()[info.hash]
    return printable(info.name if info.name.startswith("hf://") else last_part(info.name))


def is_own_corpus(info: SuiteInfo) -> bool:
    return info.corpus.startswith(_OWN_CORPUS)


def public_corpus(info: SuiteInfo) -> str:
    return info.corpus if is_own_corpus(info) else f"the text in {public_name(info)}"


class Suites:
    """The suites that a verifier accepts: the shipped ones, and those that it names."""

    def __init__(self, given: Sequence[str | Path] = ()) -> None:
        self._open = lru_cache(maxsize=4)(open_suite)
        self._given = {self._open(spec, Filters(), "end").info.hash: spec for spec in given}

    def rebuild(self, declared: DeclaredSuite) -> Suite:
        """The caller compares the hash, which may differ where a shipped suite's name is used."""
        narrowing = Filters(**declared.filters.model_dump()), declared.placement
        if name := _released().get(declared.hash):
            return _open_shipped(name, *narrowing)
        if _SHIPPED.fullmatch(declared.name):
            return _open_shipped(declared.name, *narrowing)
        if declared.hash in self._given:
            return self._open(self._given[declared.hash], *narrowing)
        given = " No suite that you gave has that hash." * bool(self._given)
        raise FairStressError(
            f"Its suite, {declared.name} with hash {declared.hash[:12]}, does not ship with "
            f"this release.{given} Give your own copy of it as --suite."
        )
