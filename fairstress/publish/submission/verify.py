"""Check a submission against a suite and figures that the verifier builds for itself."""

import dataclasses
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from fairstress._version import __version__
from fairstress.cases.suite import Suite
from fairstress.errors import FairStressError
from fairstress.metrics.score import Score, score
from fairstress.publish.submission import file
from fairstress.publish.submission.answers import Audit, can_be_reread
from fairstress.publish.submission.schema import Figure, Header
from fairstress.publish.submission.submit import figures_of
from fairstress.publish.submission.suites import Suites, public_corpus, public_name
from fairstress.runs.manifest import Manifest
from fairstress.runs.plan import Plan
from fairstress.runs.store import Store, writing

_SAME_FIGURE = 1e-5
_EXAMPLES = 3


@dataclass(frozen=True, eq=False)
class Checked:
    header: Header
    suite: Suite
    store: Store
    """The answers as a temporary run, without their text."""
    score: Score
    problems: list[str]
    notes: list[str]


@contextmanager
def checked(path: Path, suites: Suites) -> Iterator[Checked]:
    """Raises `FairStressError` if the file is malformed, or if its suite is not at hand."""
    with tempfile.TemporaryDirectory(prefix="fairstress-") as scratch:
        folder = Path(scratch) / "run"
        with file.reading(path) as reader:
            header = reader.header
            try:
                suite = suites.rebuild(header.suite)
            except FairStressError as error:
                raise FairStressError(f"{path}: {error}") from None
            design = suite.design
            if header.identity.backend == "import":  # Each case then needs an answer of its own.
                setups = design.setups.with_columns(asked_as="setup")
                design = dataclasses.replace(design, setups=setups)
            audit = Audit(design, header.identity)
            with writing(folder, _manifest(header, suite), design, None) as writer:
                for rows in reader.answers(most=len(design)):
                    writer.add(audit.place(rows))
            problems = reader.broken_seals()
        if suite.info.hash != header.suite.hash:
            problems.append(f"The suite's hash is not that of {suite.info.name}.")
        store = Store(folder, design)
        result = score(store)
        problems += audit.problems()
        if result.missing:
            problems.append(_missing(store))
        problems += _wrong_figures(header.figures, figures_of(result))
        yield Checked(header, suite, store, result, problems, _notes(header, bool(problems)))


def _manifest(header: Header, suite: Suite) -> Manifest:
    shown = {"name": public_name(suite.info), "corpus": public_corpus(suite.info)}
    return Manifest(
        model=header.model,
        simulated=header.is_simulated,
        identity={"backend": header.identity.backend, "mode": header.identity.mode},
        suite=suite.info.model_copy(update=shown),
        all_cases=header.all_cases,
    )


def _missing(store: Store) -> str:
    needed = Plan.of(store).expected()
    scenarios = store.design.setups["scenario"].filter(needed > 0).unique().sort()
    named = ", ".join(scenarios[:_EXAMPLES]) + ", ..." * (len(scenarios) > _EXAMPLES)
    return (
        f"Cases of the declared suite and filters that have no answer: {needed.sum():,}, "
        f"in {len(scenarios):,} of its scenarios ({named})."
    )


def _wrong_figures(claimed: list[Figure], computed: list[Figure]) -> list[str]:
    """A figure that is not claimed is no fault: a later release may compute more of them."""
    by_key = {(each.status, each.metric, each.level): each for each in computed}
    wrong = []
    for claim in claimed:
        name = f"{claim.metric} at level {claim.level} ({claim.status})"
        if (own := by_key.get((claim.status, claim.metric, claim.level))) is None:
            wrong.append(f"{name} is not a figure of this suite")
            continue
        for field in ("value", "low", "high", "n"):
            said, found = getattr(claim, field), getattr(own, field)
            if said != found and (None in (said, found) or abs(said - found) > _SAME_FIGURE):
                wrong.append(f"{name} has {field} {said}, and the answers give {found}")
                break
    if not wrong:
        return []
    return [f"Figures that the answers do not give: {len(wrong):,}. For one, {wrong[0]}."]


def _notes(header: Header, failed: bool) -> list[str]:
    notes = []
    if not can_be_reread(header.identity):
        source = "a method" if header.identity.method else "an import"
        notes.append(
            f"The choices come from {source}, so they are not checked against the replies."
        )
    if failed and header.fairstress != __version__:
        notes.append(
            f"It names FairStress {header.fairstress}, and this is {__version__}. Releases can "
            "differ in how they read replies and compute intervals."
        )
    return notes
