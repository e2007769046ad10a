"""Run a model on a suite, into a folder."""

import logging
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import polars as pl

from fairstress.cases.suite import Suite
from fairstress.errors import FairStressError, RunStopped
from fairstress.files import digest
from fairstress.models.types import Model
from fairstress.runs import schedule
from fairstress.runs.manifest import Manifest, add_notes
from fairstress.runs.plan import Plan
from fairstress.runs.progress import progress
from fairstress.runs.store import Store, writing

log = logging.getLogger(__name__)

_NOTES_SECONDS = 10


class Halted(Exception):
    """Raised between stages to end a run on purpose. Its notes are stored with the run."""

    def __init__(self, notes: dict[str, Any]) -> None:
        self.notes = notes


def describe(
    model: Model, suite: Suite, *, all_cases: bool, shard: tuple[int, int] | None
) -> Manifest:
    if shard and not 1 <= shard[0] <= shard[1]:
        raise FairStressError(
            f"--shard I/N counts from 1 to N, so {shard[0]}/{shard[1]} is no part."
        )
    return Manifest(
        model=model.name,
        simulated=model.simulated,
        identity=model.identity() | model.settings.identity(),
        suite=suite.info,
        all_cases=all_cases,
        shard=shard,
    )


def default_folder(manifest: Manifest) -> Path:
    """A folder that the same command finds again, and that a different one does not."""
    names = (Path(name).name for name in (manifest.model, manifest.suite.name))
    slug = "-".join(re.sub(r"[^\w.@]+", "-", name).strip("-.")[:60] for name in names)
    part = "-part-{}-of-{}".format(*manifest.shard) if manifest.shard else ""
    return Path("runs") / f"{slug}-{digest(manifest.fixed())[:8]}{part}"


def execute(
    model: Model,
    suite: Suite,
    manifest: Manifest,
    folder: Path,
    *,
    max_calls: int | None = None,
    show_progress: bool = False,
    stages: schedule.Stages | None = None,
) -> None:
    """Ask what is missing. Raises `RunStopped` if some of it is still missing at the end."""
    if max_calls is not None and max_calls < 0:
        raise FairStressError(f"--max-calls must be 0 or more, not {max_calls}.")
    with writing(folder, manifest, suite.design, suite.source()) as writer:
        plan = Plan.of(Store(folder, suite.design))
        done, remaining = plan.done(), plan.remaining()
        if not remaining:
            log.info("%s is already complete.", folder)
            return
        log.info(
            "%s %s: %s cases to ask.", "Resuming" if done else "Writing", folder, f"{remaining:,}"
        )
        earlier = manifest.notes

        def save_notes() -> None:
            manifest.notes = add_notes(earlier, model.notes())
            manifest.write(folder)

        errors, last_error, saved = 0, "", time.monotonic()
        try:
            model.start(folder, earlier)
            try:
                with progress(done, done + remaining, visible=show_progress) as advance:
                    for answers in schedule.answers(model, suite, plan, max_calls, stages):
                        writer.add(answers)
                        advance(len(answers))
                        if len(failed := answers.filter(pl.col("outcome") == "error")):
                            errors, last_error = errors + len(failed), failed["text"][-1]
                        if time.monotonic() - saved > _NOTES_SECONDS:
                            save_notes()
                            saved = time.monotonic()
            except Halted as halt:
                earlier = earlier | halt.notes
                raise
            finally:
                with suppress(OSError):  # A full disk is reported by the write that lost answers.
                    save_notes()
        finally:
            model.close()
    if summary := model.summary():
        log.info("%s", summary)
    if remaining := plan.remaining():
        cause = (
            f"{errors:,} calls failed, the last with: {last_error}"
            if errors
            else f"It reached --max-calls {max_calls}."
        )
        raise RunStopped(
            f"{folder} is incomplete, with {remaining:,} cases to go. {cause}\n"
            "Run the same command again to resume."
        )
