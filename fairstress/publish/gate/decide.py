"""Judge a stored run by a policy."""

from collections import Counter
from dataclasses import replace

from fairstress.cases.design import Design
from fairstress.metrics.common import common_designs
from fairstress.metrics.score import score
from fairstress.metrics.source import estimate
from fairstress.publish.gate import judging, result
from fairstress.publish.gate.baseline import cautions, open_baseline
from fairstress.publish.gate.judging import FAIL, FINAL_ERROR, INCONCLUSIVE, PASS, Finding
from fairstress.publish.gate.limits import FEWEST_IN_FIGURE, FEWEST_TO_PASS
from fairstress.publish.gate.looks import EarlyFailure
from fairstress.publish.gate.outlook import Outlook
from fairstress.publish.gate.policy import Policy
from fairstress.publish.gate.result import Gate
from fairstress.runs.plan import Plan
from fairstress.runs.store import Store


def decide(store: Store, policy: Policy, early: EarlyFailure | None = None) -> Gate:
    baseline = open_baseline(policy, store.folder, store.manifest, store.design)
    scored = score(store)
    design, checks, error = store.design, policy.checks, FINAL_ERROR / len(policy.checks)
    if early:
        design, checks, error = early.look.design, early.look.checks, early.look.error
    found = estimate(design, store, {None: ["accuracy"]} | judging.wanted(checks))
    outlook = Outlook(store, found[None], error)

    findings, slices, warnings = [], [], list(scored.warnings)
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
        finished = not Plan.of(baseline, whole=True).remaining()
        both = scored.complete and finished
        warnings += cautions(store.manifest, baseline.manifest, complete=finished)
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
    reading += _screening(slices, len(outside))
    warnings += _blind_spots(slices)
    if narrowed := ", ".join(store.manifest.suite.narrowing()):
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
    bar = None
    if outlook is None:
        bar = f"the {what} is incomplete"
    elif count < FEWEST_TO_PASS:
        bar = f"passing takes {FEWEST_TO_PASS} scenarios, and the {what} has {count}"
    elif finding.scenarios < FEWEST_IN_FIGURE and not finding.check.dimension:
        bar = f"only {finding.scenarios} scenarios enter it, and passing takes {FEWEST_IN_FIGURE}"
    if bar and finding.verdict == PASS:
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


def _screening(slices: list[Finding], outside: int) -> str:
    if not (judged := sum(each.low is not None for each in slices)):
        return ""
    thin = len(slices) - judged
    return (
        f" Of {judged:,} figures for single slices, {outside or 'none'} "
        f"{'were' if outside > 1 else 'was'} shown to be outside a limit. "
        "That does not show that the rest are inside."
    ) + f" Too thin to judge: {thin:,} more." * bool(thin)


def _blind_spots(slices: list[Finding]) -> list[str]:
    every = Counter(each.check.dimension for each in slices)
    thin = Counter(each.check.dimension for each in slices if each.low is None)
    return [
        f"{thin[by]:,} of the {count:,} figures by {by} have too few scenarios for an interval, "
        "so no bias in them can fail the gate."
        for by, count in every.items()
        if thin[by] > count / 2
    ]
