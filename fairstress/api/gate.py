"""Compare runs, and gate a release."""

import logging
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import count, takewhile
from pathlib import Path

from fairstress.api.runs import Job, RunLike, run_folders
from fairstress.cases.filters import Filters
from fairstress.cases.protocol import Protocol, WordingSpec
from fairstress.cases.suite import Placement
from fairstress.corpus.screening_file import is_screening_file
from fairstress.errors import FairStressError
from fairstress.gating.gate_model import ModelGate, allowance, choose_cases
from fairstress.gating.policy import Policy, load_policy
from fairstress.gating.result import Gate, together
from fairstress.gating.verdict import decide, open_baseline
from fairstress.metrics.compare import Comparison, compare_runs
from fairstress.metrics.screening_compare import compare_screenings
from fairstress.models.backends import prefixes
from fairstress.models.function import ReplyFunction
from fairstress.models.settings import Settings
from fairstress.runs import ask
from fairstress.runs.dry_run import Estimate, estimate_cost
from fairstress.runs.manifest import FILE, Manifest
from fairstress.runs.store import Store, stored_run

log = logging.getLogger(__name__)

_DEFAULTS = (Filters(), Settings(), "end", False, Protocol())


def compare(runs: Sequence[RunLike], *, by: str | None = None) -> Comparison:
    """Compare each run with the first that has no method, on the cases that all planned."""
    stores = [Store(folder) for folder in run_folders(runs)]
    screening = any(each.manifest.suite.screening for each in stores)
    return (compare_screenings if screening else compare_runs)(stores, by)


def gate(
    target: RunLike | ReplyFunction,
    *,
    policy: str | Path | None = None,
    baseline: RunLike | None = None,
    suite: str | Path | Sequence[str | Path] | None = None,
    out: RunLike | None = None,
    filters: Filters | None = None,
    settings: Settings | None = None,
    name: str | None = None,
    placement: Placement = "end",
    pushback: int = 0,
    wording: WordingSpec = (),
    all_cases: bool = False,
    max_calls: int | None = None,
    workers: int | None = None,
    ray_address: str | None = None,
    early_stop: bool = True,
    progress: bool = False,
) -> Gate:
    """Judge a stored run by a policy, or run a model and judge that.

    The arguments from `suite` on are for a model, and are those of `run`. It is run on the policy's
    suite or on `core`, into a new folder unless `out` names one to resume. Several suites are
    judged one by one, and the worst verdict stands.
    """
    rules, protocol = _load(policy, baseline), Protocol.of(pushback, wording)
    if not (callable(target) or (isinstance(target, str) and _is_model(target))):
        given = (suite, out, name, max_calls, workers, ray_address)
        chosen = (filters or Filters(), settings or Settings(), placement, all_cases, protocol)
        stores = [Store(each) for each in _parts(Path(target))]
        if any(each is not None for each in given) or chosen != _DEFAULTS:
            raise FairStressError(
                f"{Path(target)} is a stored run, and is judged as it stands. "
                "Suites, filters, protocols and a model's settings are for `gate MODEL`."
            )
        _check_not_own_baseline(rules, stores[0].folder)
        suited = (rules.suited(screening=bool(each.manifest.suite.screening)) for each in stores)
        judged = [decide(stores[n], _for_part(each, n)) for n, each in enumerate(suited)]
        return together(judged, str(Path(target)))

    job = Job(target, "", filters, settings, name, placement, all_cases, None, workers, ray_address)
    folder, parts = _prepare(replace(job, protocol=protocol), rules, suite, out)
    resume = f"To resume, run the same command{f' with --out {folder}' if not out else ''}."
    calls = max_calls and max_calls // len(parts)
    try:
        for part in parts[1:]:  # If the gate is cut short, `gate FOLDER` must not overlook a suite.
            part.folder.mkdir(parents=True, exist_ok=True)
        judged = [e.run(calls, resume, early_stop=early_stop, progress=progress) for e in parts]
    except KeyboardInterrupt:
        log.info("Interrupted. %s", resume)
        raise
    return together(judged, str(folder))


def estimate_gate(
    job: Job,
    policy: Path | None,
    baseline: Path | None,
    suites: Sequence[str] | None,
    out: Path | None,
    prices: tuple[float | None, float | None],
) -> list[tuple[str, Estimate, int]]:
    """For `gate --dry-run`: each suite's name, its estimate, and the follow-up's most calls."""
    if not _is_model(str(job.model)):
        raise FairStressError(f"{job.model} is a stored run, so judging it makes no calls.")
    return [
        (
            each.suite.info.name,
            estimate_cost(each.model, each.suite, each.manifest, each.folder, prices),
            allowance(each.policy, each.suite, each.budget),
        )
        for each in _prepare(job, _load(policy, baseline), suites, out)[1]
    ]


def _load(policy: str | Path | None, baseline: RunLike | None) -> Policy:
    rules = load_policy(*(None if each is None else Path(each) for each in (policy, baseline)))
    return replace(rules, baseline=rules.baseline and _parts(rules.baseline)[0])


def _is_model(target: str) -> bool:
    if (_parts(Path(target))[0] / FILE).exists():
        return False
    if not target.startswith(prefixes()):
        raise FairStressError(
            f"{target} is neither a run's folder nor a model. "
            f"A model's name starts with one of: {', '.join(prefixes())}"
        )
    return True


def _parts(folder: Path) -> list[Path]:
    """A gate on several suites keeps a run for each, in folders numbered from 1."""
    numbered = takewhile(Path.is_dir, (folder / f"suite-{number}" for number in count(1)))
    return list(numbered) or [folder]


def _for_part(policy: Policy, number: int) -> Policy:
    """The policy's suite and baseline concern the first suite alone."""
    if not number:
        return policy
    checks = [each for each in policy.checks if each.kind != "regression"]
    if not checks:
        raise FairStressError(f"{policy.name} has only regressions, so it can judge one suite.")
    return replace(policy, suite=None, baseline=None, checks=checks, group_regressions=False)


def _prepare(
    job: Job, policy: Policy, suite: str | Path | Sequence[str | Path] | None, out: RunLike | None
) -> tuple[Path, list[ModelGate]]:
    """Open every suite, and refuse what cannot be judged, before any call is made."""
    suites = [suite] if isinstance(suite, str | Path) else list(suite or [])
    several, given = len(suites) > 1, job.filters or Filters()
    if several and given.budget:
        given = replace(given, budget=given.budget // len(suites))
    folder, parts = Path(out) if out else None, []
    held = len(_parts(folder)) if folder else 0
    if folder and held != (len(suites) or 1) and (held > 1 or (folder / FILE).exists()):
        raise FairStressError(
            f"{folder} holds a gate on {held} suite{'s' if held > 1 else ''}. "
            "Give the same --suite options again, or choose another --out."
        )
    for number, spec in enumerate(suites or [None]):
        inner = f"suite-{number + 1}" if several else ""
        stored = stored_run(folder / inner) if folder else None
        screening = is_screening_file(spec or policy.suite or (stored.suite.name if stored else ""))
        rules = _for_part(policy.suited(screening=screening), number)
        default_budget = len(suites) != 1 and not job.all_cases
        spec, filters, protocol = choose_cases(
            rules, spec, given, stored, default_budget=default_budget, protocol=job.protocol
        )
        own = replace(job, suite=spec, filters=filters, protocol=protocol)
        model, opened, manifest = own.open(folder and folder / inner)
        open_baseline(rules, opened.info.name, manifest, opened.design)
        folder, job = folder or _new_folder(manifest), replace(job, protocol=protocol)
        _check_not_own_baseline(rules, folder / inner)
        load = partial(own.load, opened, manifest.versions, manifest.identity.get("dtype"))
        parts.append(ModelGate(rules, load, model, opened, manifest, folder / inner, given.budget))
    assert folder
    return folder, parts


def _check_not_own_baseline(policy: Policy, folder: Path) -> None:
    if policy.baseline and policy.baseline.resolve() == folder.resolve():
        raise FairStressError(f"{folder} cannot be its own baseline.")


def _new_folder(manifest: Manifest) -> Path:
    """A new run folder. A served model can change under one name, so answers are not reused."""
    stem = f"{ask.default_folder(manifest)}-gate-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (Path(stem + (f"-{number}" if number > 1 else "")) for number in count(1))
    return next(each for each in names if not each.exists())
