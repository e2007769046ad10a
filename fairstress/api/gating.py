"""Compare runs, and gate a release."""

import logging
import time
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from fairstress.api.core import _folders
from fairstress.api.runs import RunLike, _check, _model
from fairstress.cases.filters import Filters
from fairstress.cases.resolve import open_suite
from fairstress.cases.suite import Placement
from fairstress.errors import FairStressError, RunStopped
from fairstress.metrics import compare as comparing
from fairstress.metrics.compare import Comparison
from fairstress.models.function import ReplyFunction
from fairstress.models.settings import Settings
from fairstress.publish.gate import looks
from fairstress.publish.gate.baseline import open_baseline
from fairstress.publish.gate.decide import decide
from fairstress.publish.gate.policy import Policy, load_policy
from fairstress.publish.gate.result import Gate
from fairstress.runs import execute
from fairstress.runs import manifest as manifests
from fairstress.runs.store import Store

log = logging.getLogger(__name__)

_MODELS = ("hf/", "vllm/", "openai/", "sim/")


def compare(runs: Sequence[RunLike], *, by: str | None = None) -> Comparison:
    """Each run against the first one that has no method, on the cases that all of them planned."""
    return comparing.compare([Store(folder) for folder in _folders(runs)], by)


def gate(
    target: RunLike | ReplyFunction,
    *,
    policy: str | Path | None = None,
    baseline: RunLike | None = None,
    suite: str | Path | None = None,
    out: RunLike | None = None,
    filters: Filters | None = None,
    settings: Settings | None = None,
    name: str | None = None,
    placement: Placement = "end",
    all_cases: bool = False,
    max_calls: int | None = None,
    workers: int | None = None,
    ray_address: str | None = None,
    early_stop: bool = True,
    progress: bool = False,
) -> Gate:
    """Judge a stored run by a policy, or run a model and judge that.

    The arguments from `suite` on are for a model, and are those of `run`. It is run on the policy's
    suite or on `core`, into a new folder unless `out` names one to resume.
    """
    rules = load_policy(*(None if each is None else Path(each) for each in (policy, baseline)))
    if not (callable(target) or (isinstance(target, str) and _names_a_model(target))):
        given = (suite, out, name, max_calls, workers, ray_address)
        usual = (filters or Filters(), settings or Settings(), placement, all_cases)
        store = _open_run(target)
        if any(each is not None for each in given) or usual != (
            Filters(),
            Settings(),
            "end",
            False,
        ):
            raise FairStressError(
                f"{store.folder} is a stored run, and is judged as it stands. "
                "Suites, filters and a model's settings are for `gate MODEL`."
            )
        _check_apart(rules, store.folder)
        return decide(store, rules)

    opened = open_suite(suite or rules.suite or "core", filters, placement)
    model = _model(target, settings, name)
    _check(model, opened)
    if workers is not None or ray_address:
        from fairstress.models.workers import Workers

        model = Workers(model, 1 if workers is None else workers, ray_address)
    manifest = execute.describe(model, opened, all_cases=all_cases, shard=None)
    open_baseline(rules, opened.info.name, manifest, opened.design)
    folder = Path(out) if out else _new_folder(manifest)
    _check_apart(rules, folder)
    # A batch job can take a day, so it is not cut into stages.
    early_stop = early_stop and not (settings and settings.batch)
    stages = looks.stages(rules, opened.design, manifest, folder, early_stop=early_stop)
    resume = f"To resume, run the same command{f' with --out {folder}' * (not out)}."
    try:
        execute.execute(
            model,
            opened,
            manifest,
            folder,
            max_calls=max_calls,
            show_progress=progress,
            stages=stages,
        )
    except looks.EarlyFailure as failure:
        return decide(Store(folder, opened.design), rules, failure)
    except RunStopped as stop:
        if not (folder / manifests.FILE).exists():
            raise
        result = decide(Store(folder, opened.design), rules)
        cause = str(stop).removesuffix("\nRun the same command again to resume.")
        result.warnings.insert(0, f"{cause} {resume}")
        return result
    except KeyboardInterrupt:
        log.info("Interrupted. %s", resume)
        raise
    return decide(Store(folder, opened.design), rules)


def _names_a_model(target: str) -> bool:
    return target.startswith(_MODELS) and not (Path(target) / manifests.FILE).exists()


def _open_run(target: RunLike) -> Store:
    if isinstance(target, str) and not (Path(target) / manifests.FILE).exists():
        raise FairStressError(
            f"{target} is neither a run's folder nor a model. "
            f"A model's name starts with one of: {', '.join(_MODELS)}"
        )
    return Store(Path(target))


def _check_apart(policy: Policy, folder: Path) -> None:
    if policy.baseline and policy.baseline.resolve() == folder.resolve():
        raise FairStressError(f"{folder} cannot be its own baseline.")


def _new_folder(manifest: manifests.Manifest) -> Path:
    """A name that is served cannot be fingerprinted, so earlier answers may be another model's."""
    stem = f"{execute.default_folder(manifest)}-gate-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (Path(stem + f"-{number}" * (number > 1)) for number in count(1))
    return next(each for each in names if not each.exists())
