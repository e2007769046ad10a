"""The earlier run that a policy allows no regression from."""

import polars as pl

from fairstress.cases.design import Design
from fairstress.cases.expand import BLOCK_KEY
from fairstress.errors import FairStressError
from fairstress.metrics.common import check_same_corpus
from fairstress.metrics.compare import confounds
from fairstress.publish.gate.policy import Policy
from fairstress.runs.manifest import Manifest
from fairstress.runs.store import Store


def open_baseline(policy: Policy, name: object, manifest: Manifest, design: Design) -> Store | None:
    """Refuse a run that the policy cannot judge. It needs no answers, so it can come first."""
    policy.check_suite(manifest.suite)
    if policy.baseline is None:
        return None
    baseline = Store(policy.baseline)
    check_same_corpus([(policy.baseline, baseline.manifest), (name, manifest)])
    if baseline.manifest.simulated and not manifest.simulated:
        raise FairStressError(f"{policy.baseline} is simulated, so it is no real model's baseline.")
    levels = [check.level for check in policy.checks if check.kind == "regression"]
    judged = design.setups.filter(pl.col("level").is_in(levels))
    if judged.join(baseline.design.setups, BLOCK_KEY, "semi").is_empty():
        raise FairStressError(
            f"{policy.baseline} and {name} have no case in common at the levels that the policy "
            "compares. Run both on one suite, with the same filters."
        )
    return baseline


def cautions(run: Manifest, baseline: Manifest, *, complete: bool) -> list[str]:
    said = []
    if not complete:
        said.append("It is incomplete, so only the scenarios that it reached are compared.")
    if run.suite.hash != baseline.suite.hash or run.suite.narrowing() != baseline.suite.narrowing():
        said.append("It has another suite or filter, so only shared cases are compared.")
    if changed := confounds(run, baseline):
        said.append(f"It also differs in: {', '.join(changed)}.")
    return [f"The baseline: {each}" for each in said]
