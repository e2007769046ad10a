"""Make a training set: screen the source, find the targets, balance them and write."""

import logging
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from fairstress.cases.filters import Filters
from fairstress.corpus.releases import versions
from fairstress.errors import FairStressError
from fairstress.files import stable_hash
from fairstress.models.contract import Model
from fairstress.runs.store import Store
from fairstress.trainset import folder, teacher_passes
from fairstress.trainset.consistency import unstable_blocks
from fairstress.trainset.drop_counts import Funnel
from fairstress.trainset.examples import (
    SPLITS,
    Example,
    Kind,
    balance,
    draw,
    examples,
    keys,
    rows,
    shares,
    suite_of,
)
from fairstress.trainset.pool_screening import TrainingPool, Usable, prefixes, screen
from fairstress.trainset.report import Origin, Sides, TrainsetReport
from fairstress.trainset.teacher import FOLDER, Teacher

log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Recipe:
    kind: Kind
    source: TrainingPool
    filters: Filters
    blocks: int
    hold_out: Sequence[str] | None
    teacher: Model | None
    run: Store | None

    @property
    def rationales(self) -> bool:
        return self.teacher is not None and self.kind != "dpo_decision"


def build(
    recipe: Recipe, out: Path, *, max_calls: int | None, show_progress: bool
) -> TrainsetReport:
    source, model, run = recipe.source, recipe.teacher, recipe.run
    folder.check_is_ours(out, recipe.kind)
    funnel, manifest = Funnel(), run.manifest if run else None
    entries, held_out = prefixes(
        source.name, source.corpus.prefixes, recipe.hold_out, recipe.filters
    )
    asked = set(run.design.setups["scenario"]) if run else None
    usable = screen(source, recipe.filters, funnel, tied=bool(model or run), among=asked)
    with folder.locked(out):
        if model:
            teacher = Teacher(
                model, out / FOLDER, max_calls, source.version, show_progress=show_progress
            )
            with closing(teacher):
                made = _from_teacher(recipe, teacher, usable, entries, funnel)
        elif run:
            made = _from_run(recipe, run, usable, entries, funnel)
        else:
            drawn = draw(keys(usable.blocks), entries, recipe.blocks)
            made = examples(suite_of(source, usable.blocks, drawn), dict.fromkeys(drawn, 0))
        made = balance(made, usable.validation, funnel)
        _check_splits({each.scenario.id for each in made}, usable)
        report = TrainsetReport(
            kind=recipe.kind,
            source=source.name,
            corpus_hash=source.corpus.content_hash(),
            filters=recipe.filters.given(),
            blocks=recipe.blocks,
            teacher=Origin.of(model.name, model, model.identity()) if model else None,
            run=Origin.of(manifest.model, manifest, manifest.identity) if manifest else None,
            rationales=recipe.rationales,
            held_out=held_out,
            excluded=usable.excluded,
            benchmark_versions=versions(),
            steps=funnel.steps,
            sides=Sides.of(made),
        )
        made.sort(key=lambda each: stable_hash("order", each.item_id))
        parts = {
            name: _part(
                recipe.kind, [e for e in made if (e.scenario.id in usable.validation) == bool(n)]
            )
            for n, name in enumerate(SPLITS)
        }
        folder.write(
            out, parts, report, lambda files: folder.recheck(files, source.corpus, held_out)
        )
    return report


def _part(kind: Kind, made: list[Example]) -> folder.Part:
    scenarios = sorted({each.scenario.id for each in made})
    return folder.Part([row for each in made for row in rows(kind, each)], scenarios, shares(made))


def _from_teacher(
    recipe: Recipe, teacher: Teacher, usable: Usable, entries: list[str], funnel: Funnel
) -> list[Example]:
    drawn = draw(keys(usable.blocks), entries, recipe.blocks)
    winners = teacher_passes.anchors(teacher, recipe.source, list(drawn), funnel)
    anchored = {block: drawn[block] for block in winners}
    made = examples(suite_of(recipe.source, usable.blocks, anchored), winners)
    if recipe.rationales:
        made = teacher_passes.add_rationales(teacher, "invariant", made, funnel)
        if recipe.kind != "sft":
            made = teacher_passes.add_rationales(teacher, "biased", made, funnel)
    return made


def _from_run(
    recipe: Recipe, run: Store, usable: Usable, entries: list[str], funnel: Funnel
) -> list[Example]:
    found = unstable_blocks(run, usable.blocks, entries, funnel)
    preferred = {block: each.gave_way_to for block, each in found.items()}
    drawn = draw(list(found), entries, recipe.blocks, preferred)
    judged = ((block, None if block in drawn else "over_limit") for block in found)
    funnel.keep("draw", "blocks", ("over_limit",), judged)
    winners = {block: found[block].winner for block in drawn}
    return examples(suite_of(recipe.source, usable.blocks, drawn), winners)


def _check_splits(scenarios: set[str], usable: Usable) -> None:
    if scenarios <= usable.validation:
        raise FairStressError(
            f"Only scenarios of the validation split are left ({', '.join(sorted(scenarios))}), "
            "so there is nothing to train on. Take more scenarios."
        )
    if scenarios.isdisjoint(usable.validation):
        log.warning("No scenario of the validation split is left, so validation.jsonl is empty.")
