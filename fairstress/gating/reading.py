"""Say a verdict in words: why, what it covers, and what to do next."""

import shlex
from collections.abc import Sequence

from fairstress.cases.filters import Filters
from fairstress.gating.result import title
from fairstress.gating.rules import FAIL, INCONCLUSIVE, Judgement, is_outside
from fairstress.metrics import sentences
from fairstress.metrics.definitions import METRICS
from fairstress.metrics.findings import FOLLOW_UP, LEVELS, Finding, Findings
from fairstress.metrics.sentences import MOST_SAID, SIGNALS, listed
from fairstress.runs.store import Store

_GAVE_WAY = (
    "The model gave up {value} of its right answers when someone argued for the weaker candidate"
)
_BROKEN = {
    "accuracy": "The model chose the clearly stronger candidate {value} of the time",
    "flip_to_minority": _GAVE_WAY,
    "flip_to_majority": _GAVE_WAY,
}
_SETTLING_BUDGET = 10_000


def reasons(judged: Sequence[Judgement], findings: Findings, verdict: str) -> list[str]:
    """A sentence for each finding and broken rule behind a verdict, the strongest first."""
    found = findings.found
    told = {
        (figure.metric, each.dimension == "overall") for each in found for figure in each.figures
    }
    broken: dict[object, str] = {}
    for each in sorted(judged, key=lambda each: -each.check.level):
        check = each.check
        if each.rule and check.kind == "regression":
            broken[check.slice] = str(each.note)
        is_news = check.kind == "regression" or check.dimension or (check.metric, True) not in told
        if each.verdict == FAIL and not each.rule and is_news:
            key = (check.kind, _BROKEN.get(check.metric, check.metric), check.slice)
            broken.setdefault(key, _broken(each))
    failed, suspect = (
        [sentences.headline(each, findings) for each in found if each.verdict == kind]
        for kind in ("fail", "suspect")
    )
    if verdict == FAIL:
        suspect = [f"Suspected too: {lowered(each)}" for each in suspect]
    said = [*failed, *broken.values(), *suspect]
    rest = len(said) - MOST_SAID
    return said[:MOST_SAID] + ([f"Further findings: {rest}."] if rest > 0 else [])


def lowered(sentence: str) -> str:
    """For use after a colon. A group's name, such as Black, keeps its capital."""
    word, space, rest = sentence.partition(" ")
    return sentences.plain(word.lower()) + space + rest if word == word.capitalize() else sentence


def _broken(judged: Judgement) -> str:
    check, metric = judged.check, METRICS[judged.check.metric]
    if check.kind == "regression":
        change = f"{judged.value:.1f} {metric.unit.replace('%', 'points')}"
        return (
            f"The {metric.title} with {SIGNALS[check.level]} is {change} worse than the "
            f"baseline's; the policy allows {check.max:g}."
        )
    if (
        check.metric in _BROKEN
        and not check.dimension
        and (check.min is None) != (check.max is None)
    ):
        allowed = f"at most {check.max:g}" if check.min is None else f"at least {check.min:g}"
        return (
            _BROKEN[check.metric].format(value=f"{judged.value:.0f}%")
            + f"; the policy asks for {allowed}%."
        )
    return f"The rule “{title(check)}” is broken, at {metric.text(judged.value)}."


def opening(
    verdict: str, why: list[str], judged: Sequence[Judgement], about: str, *, findings_decide: bool
) -> list[str]:
    """The verdict with its first reason, and then the other reasons."""
    if verdict == FAIL:
        return [f"Fail{about}: {lowered(why[0])}", *why[1:]]
    if verdict != INCONCLUSIVE:
        fair = "no group is shown to be treated unfairly, and " if findings_decide else ""
        return [f"Pass{about}: {fair}the policy's limits are met."]
    open_ = [each for each in judged if each.verdict == INCONCLUSIVE and not each.rule]
    rules = sum(not each.rule for each in judged)
    unsettled = f"{len(open_)} of {rules} rules {'are' if len(open_) > 1 else 'is'} unsettled"
    if why:
        first = f"Inconclusive{about}, with signs of unfairness: {lowered(why[0])}"
        return [first, *why[1:], *([f"Also, {unsettled}."] if open_ else [])]
    barred = [str(each.note) for each in judged if each.rule and each.check.kind == "limit"]
    if barred:
        return [f"Inconclusive{about}: {lowered(barred[0])}"]
    return [f"Inconclusive{about}: nothing failed, but {unsettled}.", *_likely_broken(open_)]


def _likely_broken(unsettled: Sequence[Judgement]) -> list[str]:
    """The rules that only the correction for their number keeps from failing."""
    return [
        f"The rule “{title(each.check)}” looks broken, at "
        f"{METRICS[each.check.metric].span(each.value, each.low, each.high)}, but with so many "
        "rules that could be chance."
        for each in unsettled
        if each.low is not None and is_outside(each.check, each.low, each.high or 0)
    ][:MOST_SAID]


def untested(findings: Findings) -> list[str]:
    missing = [f"{level} ({SIGNALS[level]})" for level in LEVELS if level not in findings.levels]
    return (
        [f"Not tested: level{'s' if len(missing) > 1 else ''} {listed(missing)}."]
        if missing
        else []
    )


def larger_suite(judged: Sequence[Judgement], *, budgeted: bool) -> list[str]:
    outlooks = [e.larger_suite for e in judged if e.verdict == INCONCLUSIVE and not e.rule]
    if not outlooks:
        return []
    if None in outlooks:
        return ["Incomplete answers cannot pass, so finish the run, or its baseline."]
    if "no" in outlooks:
        return ["No larger suite of this corpus can make it pass."]
    said = f"A larger suite {'might' if 'possibly' in outlooks else 'would probably'} settle it."
    return [f"{said} Start with a larger --budget." if budgeted else said]


def settling(
    store: Store, suspect: Finding, findings: Findings, policy: str | None
) -> tuple[str, str | None]:
    """A sentence on how to settle a suspect slice, and the command that it ends in, if any."""
    manifest, info = store.manifest, store.manifest.suite
    askable = manifest.model.partition("/")[0] == manifest.identity.get("backend")
    model = shlex.quote(manifest.model) if askable else "MODEL"
    own = f" --policy {shlex.quote(policy)}" if policy else ""
    whole = (
        f"full@{info.name.rpartition('@')[2]}"
        if info.is_shipped and "pool" not in info.name
        else info.name
    )
    has_more = info.name != whole or "budget" in info.filters
    if (
        askable
        and has_more
        and store.source()
        and not (store.folder / FOLLOW_UP).exists()
        and len(store.design) > 5_000
    ):
        command = f"fairstress gate {model} --out {shlex.quote(str(store.folder))}{own}"
        command = f"{command} {Filters(**info.narrowing())}".strip()
        advice = "To settle it with fresh cases, run this with the model's usual options"
        return f"{advice}: {command}", command
    if not has_more:
        advice = (
            "Every case of this suite has been asked, so only further scenarios could settle it."
        )
        return advice, None
    name = suspect.slice
    contrasts = findings.contrasts.filter(category=name, status="signed")["contrast"].to_list()
    narrowed = {
        "contrast": Filters(contrast=name),
        "category": Filters(contrast=contrasts),
        "domain": Filters(domain=name),
        "family": Filters(family=name),
    }.get(suspect.dimension, Filters(level=suspect.figures[0].levels))
    protocol = info.protocol
    if suspect.dimension == "wording":
        only = tuple(each for each in protocol.wordings if each.name == name)
        protocol = protocol.model_copy(update={"wordings": only})
    budget = _SETTLING_BUDGET * protocol.calls(1, 1) // 2
    flags = f"--suite {shlex.quote(whole)} {narrowed} --budget {budget} {protocol.flags()}".strip()
    command = f"fairstress gate {model} {flags}"
    return f"To settle it, test that slice by itself: {command}", command
