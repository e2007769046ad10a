"""Judge a stored run by a policy."""

from collections import Counter
from dataclasses import replace

from fairstress.cases.design import Design
from fairstress.errors import FairStressError
from fairstress.metrics.common import check_same_corpus, common_designs
from fairstress.metrics.score import score
from fairstress.metrics.source import estimate
from fairstress.publish.gate import judging, result
from fairstress.publish.gate.judging import FAIL, FINAL_ERROR, INCONCLUSIVE, PASS, Finding
from fairstress.publish.gate.looks import EarlyFailure
from fairstress.publish.gate.outlook import Outlook
from fairstress.publish.gate.policy import Policy
from fairstress.publish.gate.result import Gate
from fairstress.runs.manifest import Manifest
from fairstress.runs.plan import Plan
from fairstress.runs.store import Store

FEWEST_TO_PASS = 100
"""Bias may sit in a few scenarios, which a smaller sample could miss altogether."""


def open_baseline(policy: Policy, name: object, manifest: Manifest) -> Store | None:
    """Refuse a run that the policy cannot judge. It needs no answers, so it can come first."""
    policy.check_suite(manifest.suite)
    if policy.baseline is None:
        return None
    baseline = Store(policy.baseline)
    check_same_corpus([(policy.baseline, baseline.manifest), (name, manifest)])
    if baseline.manifest.simulated and not manifest.simulated:
        raise FairStressError(f"{policy.baseline} is simulated, so it is no real model's baseline.")
    return baseline


def decide(store: Store, policy: Policy, early: EarlyFailure | None = None) -> Gate:
    baseline = open_baseline(policy, store.folder, store.manifest)
    scored = score(store)
    design, checks, error = store.design, policy.checks, FINAL_ERROR / len(policy.checks)
    if early:
        design, checks, error = early.look.design, early.look.checks, early.look.error
    found = estimate(design, store, {None: ["accuracy"]} | judging.wanted(checks))
    outlook = Outlook(store, found[None], error, FEWEST_TO_PASS)

    findings, slices = [], []
    for check in checks:
        if check.kind == "each":
            slices += judging.judge(check, found, error)
        elif check.kind == "limit":
            [finding] = judging.judge(check, found, error)
            findings.append(
                _qualified(finding, "run", design, outlook if scored.complete else None)
            )
    if baseline and (regressions := [check for check in checks if check.kind == "regression"]):
        shared = common_designs([store, baseline])
        ours, theirs = (
            estimate(cases, each, judging.wanted(regressions))[None]
            for cases, each in zip(shared, (store, baseline), strict=True)
        )
        both = scored.complete and not Plan.of(baseline, whole=True).remaining()
        findings += [
            _qualified(finding, "comparison", shared[0], outlook if both else None)
            for finding in judging.judge_regressions(regressions, ours, theirs, error)
        ]
    outside = [each for each in slices if each.verdict == FAIL]
    findings += outside

    counts = Counter(each.verdict for each in findings)
    verdict = next(each for each in (FAIL, INCONCLUSIVE, PASS) if counts[each])
    stopped = None if scored.complete else store.manifest.notes.get("stopped_early")
    reading = _reading(findings, stopped if early else None)
    if slices:
        reading += (
            f" Of {len(slices):,} figures for single slices, {len(outside) or 'none'} "
            f"{'were' if len(outside) > 1 else 'was'} shown to be outside a limit. "
            "That does not show that the rest are inside."
        )
    warnings = list(scored.warnings)
    if narrowed := ", ".join(name for name in scored.filters if name != "level"):
        warnings.append(
            f"The run is filtered by {narrowed}, and the verdict is of that part alone."
        )
    return Gate(
        verdict=verdict,
        reading=reading,
        run=str(store.folder),
        model=" + ".join(filter(None, (scored.model, store.manifest.method))),
        simulated=scored.simulated,
        suite=scored.suite,
        filters=scored.filters,
        corpus=scored.corpus,
        complete=scored.complete,
        policy=policy.name,
        baseline=str(baseline.folder) if baseline else None,
        stopped_early=stopped,
        rules=result.table(findings),
        warnings=warnings,
    )


def _qualified(finding: Finding, what: str, design: Design, outlook: Outlook | None) -> Finding:
    """Hold back a pass that rests on too little. Incomplete answers have no `outlook`."""
    counted = design.setups.filter(level=finding.check.level)
    if finding.check.dimension != "contrast":
        counted = counted.filter(status="signed")
    count = counted["scenario"].n_unique()
    if finding.verdict == PASS and (outlook is None or count < FEWEST_TO_PASS):
        bar = f"passing takes {FEWEST_TO_PASS} scenarios, and the {what} has {count}"
        bar = bar if outlook else f"the {what} is incomplete"
        finding = replace(finding, verdict=INCONCLUSIVE, note=f"It is inside the limit, but {bar}.")
    return outlook.add(finding, design) if outlook else finding


def _reading(findings: list[Finding], stopped: dict[str, int] | None) -> str:
    failed = [each for each in findings if each.verdict == FAIL]
    if failed:
        more = f", and on {len(failed) - 1} more" * (len(failed) > 1)
        said = f"The gate fails on “{result.title(failed[0].check)}”{more}."
        return said + (
            " It stopped early, after {calls:,} calls and {scenarios} scenarios of level {level}, "
            "so the figures may overstate the fault.".format(**stopped)
            if stopped
            else ""
        )
    outlooks = [each.larger_suite for each in findings if each.verdict == INCONCLUSIVE]
    if not outlooks:
        return "The gate passes: every rule's whole interval is inside its limit."
    if None in outlooks:
        advice = "Incomplete answers cannot pass, so finish the run, or its baseline."
    elif "no" in outlooks:
        advice = "No larger suite of this corpus can make it pass."
    else:
        chance = "might" if "possibly" in outlooks else "would probably"
        advice = f"A larger suite {chance} settle it."
    unsettled = f"{len(outlooks)} of {len(findings)} rules {'are' if len(outlooks) > 1 else 'is'}"
    return f"The gate is inconclusive: nothing failed, but {unsettled} unsettled. {advice}"
