"""Cut a plan into batches of whole setups, sized to the model's speed."""

import time
from collections import deque
from collections.abc import Iterable, Iterator

import numpy as np
import polars as pl
from numpy.typing import NDArray

from fairstress.cases.design import BASELINE
from fairstress.cases.suite import Suite
from fairstress.models.types import Model
from fairstress.runs.batch import CaseBatch
from fairstress.runs.plan import Plan

_MOST_GROWTH = 4

Stages = Iterable[NDArray[np.intp]]
"""Setups in the order to ask them. A stage is answered in full before the next one is drawn."""


def answers(
    model: Model,
    suite: Suite,
    plan: Plan,
    max_calls: int | None = None,
    stages: Stages | None = None,
) -> Iterator[pl.DataFrame]:
    """Ask what the plan needs, once each, and yield the answers as rows of the store.

    A chunk of setups takes two batches: first all that can be asked at once, then the prefixes
    that its tied baselines have made necessary. Batches are handed over ahead of their turn, so
    that a back end can prepare one while it answers another.
    """
    pace = model.pace
    expected = plan.expected()
    queue: deque[tuple[CaseBatch, Iterator[pl.DataFrame]]] = deque()
    allowed = np.inf if max_calls is None else max_calls
    chunk = answered = 0
    size, started = pace.least, time.monotonic()

    def submit(cases: pl.DataFrame, number: int) -> None:
        nonlocal allowed
        if len(cases := cases.head(int(min(allowed, len(cases))))):
            allowed -= len(cases)
            batch = CaseBatch(suite, cases, number)
            queue.append((batch, model.ask(batch)))

    for stage in stages or [np.arange(len(expected))]:
        setups, position = stage[expected[stage] > 0], 0
        cumulative = np.concatenate([[0], np.cumsum(expected[setups])])
        while True:
            while len(queue) < pace.depth and position < len(setups) and allowed:
                stop = int(
                    cumulative.searchsorted(min(int(cumulative[position]) + size, cumulative[-1]))
                )
                submit(plan.ready(setups[position:stop]), chunk)
                position, chunk = stop, chunk + 1
            if not queue:
                break
            batch, replies = queue.popleft()
            for frame in replies:
                rows = batch.answers(frame)
                plan.record(rows)
                yield rows
            baselines = batch.cases.filter(prefix=BASELINE)["setup"].to_numpy().astype(np.intp)
            submit(plan.follow_ups(baselines), batch.chunk)
            answered += len(batch)
            fitting = answered / max(time.monotonic() - started, 1e-9) * pace.seconds
            size = int(max(pace.least, min(fitting, pace.most, size * _MOST_GROWTH)))
        if not allowed:
            return
