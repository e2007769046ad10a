"""Gate a model: choose its cases, screen it on them, and follow up on what looks unfair."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from fairstress.cases.filters import LEAST_BUDGET, Filters
from fairstress.cases.named_suites import NAMED
from fairstress.cases.open_suite import open_suite
from fairstress.cases.protocol import Protocol
from fairstress.cases.suite import Suite
from fairstress.errors import RunStopped
from fairstress.gating import early_stopping, follow_up
from fairstress.gating.policy import DEFAULT_NAME, Policy
from fairstress.gating.result import Gate
from fairstress.gating.screening import ScreeningFollowUp
from fairstress.gating.verdict import Evidence, weigh
from fairstress.metrics.findings import LEVELS
from fairstress.models.contract import Model
from fairstress.runs import ask
from fairstress.runs.manifest import FILE, Manifest
from fairstress.runs.plan import Plan, plan_for
from fairstress.runs.store import Store, stored_run

DEFAULT_BUDGET = 34_000


def choose_cases(
    policy: Policy,
    suite: str | Path | None,
    filters: Filters,
    stored: Manifest | None,
    *,
    default_budget: bool,
    protocol: Protocol,
) -> tuple[str | Path, Filters, Protocol]:
    """The screen's suite, filters and protocol. The filters' budget leaves out the follow-up.

    What the user left unsaid comes from the run being resumed, or else from the baseline.
    """
    earlier = stored or (Manifest.read(policy.baseline) if policy.baseline else None)
    like = earlier.suite if earlier else None
    protocol = protocol or (like.protocol if like else protocol)
    spec = suite or policy.suite or (stored.suite.name if stored else "core")
    if like and like.is_shipped and spec in ("core", *NAMED, like.name.partition("@")[0]):
        spec += "@" + like.name.rpartition("@")[2]
    kept = Filters(**like.filters) if like and like.name == str(spec) else Filters()

    budget = filters.budget
    if not budget and default_budget and not earlier and policy.name == DEFAULT_NAME:
        budget = DEFAULT_BUDGET * protocol.calls(1, 1) // 2  # As many blocks under any protocol.
    if budget and budget != kept.budget and policy.finding_levels:
        budget = max(LEAST_BUDGET, round(budget * (1 - follow_up.SHARE)))
    if kept.budget and budget in (None, kept.budget):
        seed = filters.seed or kept.seed
        level = filters.level or kept.level
        return spec, replace(filters, budget=kept.budget, seed=seed, level=level), protocol
    levels = filters.level or (kept.level if stored else ())
    if budget and not levels and not policy.levels >= {1, 2, 3}:
        present = LEVELS if policy.screening else open_suite(spec).design.setups["level"]
        levels = sorted(policy.levels & set(present) - {0})
    return spec, replace(filters, budget=budget, level=levels), protocol


def allowance(policy: Policy, suite: Suite, budget: int | None) -> int:
    """The follow-up's most calls: what the screen leaves of the budget, or its usual share."""
    if not policy.finding_levels:
        return 0
    screen = plan_for(suite.design, all_cases=False).remaining()
    if budget is None:
        planned = suite.info.filters.get("budget", screen)
        budget = int(planned / (1 - follow_up.SHARE))
    return max(0, budget - screen)


@dataclass(frozen=True)
class ModelGate:
    policy: Policy
    load: Callable[[], Model]
    """Opens the model again for the follow-up, since a run closes it."""
    model: Model
    suite: Suite
    manifest: Manifest
    folder: Path
    budget: int | None

    def run(self, max_calls: int | None, resume: str, *, early_stop: bool, progress: bool) -> Gate:
        """`resume` tells the user how to go on after a stop."""
        folder, design, policy = self.folder, self.suite.design, self.policy
        before = Plan.of(Store(folder, design)).done() if max_calls and stored_run(folder) else 0
        # A batch job can take a day, so it is not cut into stages.
        looks = early_stop and not self.model.settings.batch
        capped = max_calls is not None
        stages = early_stopping.stages(
            policy, design, self.manifest, folder, early_stop=looks, capped=capped
        )
        try:
            ask.execute(
                self.model,
                self.suite,
                self.manifest,
                folder,
                max_calls=max_calls,
                show_progress=progress,
                stages=None if policy.screening else stages,
            )
        except early_stopping.EarlyFailure as failure:
            return Evidence(Store(folder, design), policy, failure).verdict()
        except RunStopped as stop:
            if not (folder / FILE).exists():
                raise
            return weigh(Store(folder, design), policy).verdict(f"{stop.cause} {resume}")

        store = Store(folder, design)
        evidence = weigh(store, policy)
        if evidence.fails():
            return evidence.verdict()
        calls = allowance(policy, self.suite, self.budget)
        further = (
            follow_up.FollowUp(store, evidence.screened, calls)
            if isinstance(evidence, Evidence)
            else ScreeningFollowUp(store, self.suite, calls)
        )
        if not further:
            return evidence.verdict()
        left = None if max_calls is None else max(0, max_calls - Plan.of(store).done() + before)
        stopped = None
        try:
            further.run(self.load(), left, progress=progress)
        except RunStopped as stop:
            stopped = f"{stop.cause} {resume}"
        # A screening run's findings are read again, from both sets of answers.
        return (weigh(store, policy) if policy.screening else evidence).verdict(stopped)
