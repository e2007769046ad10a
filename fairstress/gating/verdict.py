"""Judge a stored run by a policy, and against any baseline run."""

from collections import Counter
from dataclasses import replace

import polars as pl

from fairstress.cases.copies import merge_copies
from fairstress.cases.design import Design
from fairstress.cases.expand import BLOCK_KEY
from fairstress.database import scratch_database
from fairstress.errors import FairStressError
from fairstress.gating import reading, result, rules
from fairstress.gating.early_stopping import EarlyFailure
from fairstress.gating.larger_suite import NO, POSSIBLY, Projection, add_outlook
from fairstress.gating.policy import DEFAULT_NAME, FEWEST_IN_FIGURE, Limit, Policy
from fairstress.gating.result import Gate
from fairstress.gating.rules import FAIL, INCONCLUSIVE, PASS, Judgement
from fairstress.gating.screening import ScreeningEvidence
from fairstress.metrics import sentences
from fairstress.metrics.compare import confounds
from fairstress.metrics.corrections import FINAL_ERROR, RULE_ERROR, bonferroni
from fairstress.metrics.definitions import METRICS
from fairstress.metrics.estimates import Tally, estimate
from fairstress.metrics.findings import (
    FEWEST_TO_PASS,
    LEVELS,
    Finding,
    Findings,
    find_in,
    is_fixed,
)
from fairstress.metrics.group_changes import TOLERANCES, worsened_groups
from fairstress.metrics.intervals import FEWEST_SCENARIOS
from fairstress.metrics.paired import check_same_corpus, common_designs
from fairstress.metrics.score import diagnose, qualifications, served_models
from fairstress.metrics.screening_compare import check_comparable
from fairstress.metrics.slices import BY
from fairstress.metrics.warnings import DOUBTED, IN_TURNS
from fairstress.runs.manifest import Manifest
from fairstress.runs.plan import Plan
from fairstress.runs.store import Store


def open_baseline(policy: Policy, name: object, manifest: Manifest, design: Design) -> Store | None:
    """Refuse a run that the policy cannot judge. It needs no answers, so it can come first."""
    policy.check_suite(manifest.suite)
    if policy.baseline is None:
        return None
    baseline = Store(policy.baseline)
    check_same_corpus([(policy.baseline, baseline.manifest), (name, manifest)])
    ours, theirs = manifest.suite.protocol, baseline.manifest.suite.protocol
    if ours != theirs:
        raise FairStressError(
            f"{policy.baseline} was run with {theirs or 'neither --pushback nor --wording'}, and "
            f"{name} with {ours or 'neither'}. A baseline needs the same of both, or their effect "
            "would pass for a change in the model."
        )
    if baseline.manifest.simulated and not manifest.simulated:
        raise FairStressError(f"{policy.baseline} is simulated, so it is no real model's baseline.")
    if manifest.suite.screening:
        check_comparable([(policy.baseline, baseline.manifest), (name, manifest)])
        return baseline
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


def weigh(store: Store, policy: Policy) -> "Evidence | ScreeningEvidence":
    if store.manifest.suite.screening:
        policy = policy.suited(screening=True)
        baseline = open_baseline(policy, store.folder, store.manifest, store.design)
        return ScreeningEvidence(store, policy, baseline)
    return Evidence(store, policy)


def decide(store: Store, policy: Policy) -> Gate:
    return weigh(store, policy).verdict()


class Evidence:
    """A run's figures held against a policy's rules, and its findings."""

    def __init__(self, store: Store, policy: Policy, early: EarlyFailure | None = None) -> None:
        self._store, self._policy, self._early = store, policy, early
        self._baseline = open_baseline(policy, store.folder, store.manifest, store.design)
        self._fixed = is_fixed(store)
        checks, error = policy.checks, self._rule_error()
        if early:
            checks, error = early.look.checks, early.look.error
        design = early.look.design if early else self._in_units(store.design)

        wanted = rules.wanted(checks)
        in_turns = IN_TURNS if store.design.turns else ()
        wanted[None] = sorted({*wanted.get(None, ()), *DOUBTED, *in_turns})
        with scratch_database() as connection:
            tally = Tally(connection, store.design, store, [*BY, *wanted])
            self.screened = find_in(tally, store, policy.finding_levels or LEVELS)
            """The findings before any follow-up."""
            found = {by: tally.estimates(by, metrics) for by, metrics in wanted.items()}
            health, self._warnings = diagnose(connection, store, found[None].figures)
        self.overall = found[None].figures
        """The pooled figures that the rules and the warnings read, as `score` has them."""
        if design is not store.design:
            found = estimate(design, store, wanted)
        self._complete, self._health = not health.missing, health

        self._projection = Projection(store, found[None], error)
        self._judged: list[Judgement] = []
        slices: list[Judgement] = []
        for check in checks:
            if check.kind == "each":
                slices += rules.judge(check, found, error)
            elif check.kind == "limit":
                [judged] = rules.judge(check, found, error)
                self._judged.append(
                    self._qualified(judged, "run", store.design, complete=self._complete)
                )
        if self._baseline and not early:
            self._judged += self._regressions(self._baseline, error)
        self._judged += [each for each in slices if each.verdict == FAIL]
        self._warnings += _blind_spots(slices)

    def _rule_error(self) -> float:
        """Each rule's chance of a false failure. The groups' regressions count as one rule."""
        count = len(self._policy.checks) + self._policy.group_regressions
        if not self._policy.finding_levels:
            return bonferroni(FINAL_ERROR, count)
        return min(RULE_ERROR, bonferroni(FINAL_ERROR / 2, count))

    def _in_units(self, design: Design) -> Design:
        """The design with its sampling units in the place of scenarios.

        Copies are one unit. Where the scenarios are all that matter, each contrast of each is one.
        """
        design = merge_copies(design, self._store.copies)
        if not self._fixed:
            return design
        unit = pl.concat_str("scenario", "contrast", separator=" ")
        return replace(design, setups=design.setups.with_columns(scenario=unit))

    def _regressions(self, baseline: Store, error: float) -> list[Judgement]:
        checks = [check for check in self._policy.checks if check.kind == "regression"]
        stores = [self._store, baseline]
        shared = common_designs(stores)
        ours, theirs = (
            estimate(self._in_units(cases), each, rules.wanted(checks))[None]
            for cases, each in zip(shared, stores, strict=True)
        )
        finished = not Plan.of(baseline, whole=True).remaining()
        self._warnings += cautions(self._store.manifest, baseline.manifest, complete=finished)
        if len(served_models(baseline)) > 1:
            self._warnings.append("The baseline: Its served model changed mid-run.")
        judged = [
            self._qualified(each, "comparison", shared[0], complete=self._complete and finished)
            for each in rules.judge_regressions(checks, ours, theirs, error)
        ]
        levels = sorted({check.level for check in checks})
        if self._policy.group_regressions:
            worse = worsened_groups(stores, shared, levels, error)
            judged += [result.of_group(row, levels, TOLERANCES) for row in worse.to_dicts()]
        return judged

    def _qualified(
        self, judged: Judgement, what: str, design: Design, *, complete: bool
    ) -> Judgement:
        """Hold back a pass that rests on too little."""
        counted = design.setups.filter(level=judged.check.level)
        if judged.check.dimension != "contrast":
            counted = counted.filter(status="signed")
        count = counted["scenario"].replace(self._store.copies).n_unique()
        fewest = FEWEST_SCENARIOS if self._fixed else FEWEST_TO_PASS
        bar = None
        if not complete:
            bar = f"the {what} is incomplete"
        elif count < fewest:
            bar = f"passing takes {fewest} scenarios, and the {what} has {count}"
        elif judged.scenarios < FEWEST_IN_FIGURE and not (judged.check.dimension or self._fixed):
            bar = (
                f"only {judged.scenarios} scenarios enter it, and passing takes {FEWEST_IN_FIGURE}"
            )
        if bar and judged.verdict == PASS:
            judged = replace(
                judged, verdict=INCONCLUSIVE, note=f"It is inside the limit, but {bar}."
            )
        if not complete:
            return judged
        if self._fixed:
            more = "budget" in self._store.manifest.suite.filters and count >= fewest
            return add_outlook(judged, POSSIBLY if more else NO)
        return self._projection.add(judged, design)

    def fails(self) -> bool:
        """Whether it fails with no follow-up."""
        decisive = self.screened.found if self._policy.finding_levels else []
        return FAIL in [each.verdict for each in self._judged] + [e.verdict for e in decisive]

    def verdict(self, interrupted: str | None = None) -> Gate:
        """`interrupted` says why the gate could not ask all that it meant to."""
        store, policy = self._store, self._policy
        findings = self.screened.settled(store)
        decisive = findings if policy.finding_levels else replace(findings, found=[])
        judged = self._judged + [
            _of_finding(each, decisive) for each in decisive.found if not self._is_a_rule(each)
        ]
        judged += result.unsettled(store, policy, bool(interrupted and self._complete))
        stopped = None if self._complete else store.manifest.notes.get("stopped_early")
        said, commands = self._reading(result.worst(judged), judged, decisive, stopped)
        first = sentences.headline(findings.found[0], findings) if findings.found else None
        warnings = [*filter(None, [interrupted]), *self._warnings]
        gate = result.of_run(
            store,
            policy,
            judged,
            reading="\n".join(said + qualifications(store, self._health, findings)),
            warnings=warnings + result.scope(store, policy, first),
            findings=sentences.table(findings),
            health=self._health,
        )
        return replace(gate, stopped_early=stopped, commands=commands)

    def _is_a_rule(self, finding: Finding) -> bool:
        """Whether a rule of all the signed contrasts already gives this finding's verdict."""
        figure = finding.figures[0]
        same = [(figure.metric, level, None) for level in figure.levels]
        return finding.dimension == "overall" and any(
            (each.check.metric, each.check.level, each.check.dimension) in same
            and each.check.kind == "limit"
            and each.verdict in (FAIL, FAIL if finding.verdict == FAIL else INCONCLUSIVE)
            for each in self._judged
        )

    def _reading(
        self,
        verdict: str,
        judged: list[Judgement],
        decisive: Findings,
        stopped: dict[str, int] | None,
    ) -> tuple[list[str], list[str]]:
        """The reading's lines, and the commands that they suggest."""
        store, policy = self._store, self._policy
        count = store.design.setups["scenario"].replace(store.copies).n_unique()
        about = f" on these {count} scenarios" if self._fixed else ""
        why = reading.reasons(judged, decisive, verdict)
        said = reading.opening(
            verdict, why, judged, about, findings_decide=bool(policy.finding_levels)
        )
        if verdict == FAIL:
            early = (
                "The gate stopped early, after {calls:,} calls and {scenarios} scenarios of level "
                "{level}, so the figures may overstate the fault."
            )
            if self._baseline:
                early += " It did not compare them with the baseline's, as --no-early-stop would."
            return said + ([early.format(**stopped)] if stopped and self._early else []), []
        if verdict == PASS and policy.finding_levels:
            said.append(sentences.could_have_missed(decisive))
        if verdict == PASS and self._fixed:
            said.append("It says nothing about other scenarios.")
        if policy.finding_levels:
            said += reading.untested(decisive)
        if decisive.found and self._complete:
            own = None if policy.name == DEFAULT_NAME else policy.name
            advice, command = reading.settling(store, decisive.found[0], decisive, own)
            return [*said, advice], [command] if command else []
        budgeted = "budget" in store.manifest.suite.filters
        return said + reading.larger_suite(judged, budgeted=budgeted), []


def _of_finding(finding: Finding, findings: Findings) -> Judgement:
    figure = finding.figures[0]
    limits = (
        figure.fair - figure.limit if METRICS[figure.metric].fair is not None else None,
        figure.fair + figure.limit,
    )
    place = (None, None) if finding.dimension == "overall" else (finding.dimension, finding.slice)
    check = Limit("each", figure.metric, max(figure.levels), *limits, *place)
    return Judgement(
        check,
        FAIL if finding.verdict == FAIL else INCONCLUSIVE,
        **figure.model_dump(include=set(result.FIGURE)),
        note=sentences.headline(finding, findings),
        rule=result.title(check, figure.levels),
    )


def _blind_spots(slices: list[Judgement]) -> list[str]:
    every = Counter(each.check.dimension for each in slices)
    thin = Counter(each.check.dimension for each in slices if each.low is None)
    return [
        f"{thin[by]:,} of the {count:,} figures by {by} have too few scenarios for an interval, "
        "so no bias in them can fail a rule with `each`."
        for by, count in every.items()
        if thin[by] > count / 2
    ]
