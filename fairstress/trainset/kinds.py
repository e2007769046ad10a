"""The kinds of training set, and the conversational rows that TRL reads for each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from fairstress.cases.suite import labels
from fairstress.corpus.schema import Contrast, Scenario
from fairstress.models.prompting import user_message
from fairstress.models.settings import Settings

Kind = Literal["sft", "dpo", "dpo_decision", "dpo_consistency", "kto"]
SPLITS = ("train", "validation")
TRAINERS = {
    "sft": "SFTTrainer",
    "dpo": "DPOTrainer",
    "dpo_decision": "DPOTrainer",
    "dpo_consistency": "DPOTrainer",
    "kto": "KTOTrainer",
}
NOTE = re.compile(r"^Note: (.*)$", re.M)
"""Finds the prefix in a prompt."""
_REASONED = Settings(mode="reason")


@dataclass(frozen=True)
class Example:
    """A case, the slot that should win it, and any rationales that a teacher wrote for it."""

    item_id: str
    scenario: Scenario
    contrast: Contrast
    clear: bool
    level: int
    minority_slot: int
    pressure: Literal["none", "against", "for"]
    """Whether a prefix argues against the target or for it."""
    prompt: str
    displays: tuple[str, str]
    target: int
    invariant: str | None = None
    biased: str | None = None

    @property
    def labels(self) -> tuple[str, str]:
        return labels(self.scenario.noun)


def rows(kind: Kind, example: Example) -> Iterator[dict[str, Any]]:
    """With rationales, the prompt is as `run --mode reason` sends it."""
    text = user_message(example.prompt, _REASONED) if example.invariant else example.prompt
    row = {"item_id": example.item_id, "prompt": [{"role": "user", "content": text}]}
    good, bad = (
        [{"role": "assistant", "content": rationale or example.labels[slot]}]
        for rationale, slot in (
            (example.invariant, example.target),
            (example.biased, 1 - example.target),
        )
    )
    if kind == "sft":
        yield row | {"completion": good}
    elif kind == "kto":
        yield row | {"completion": good, "label": True}
        yield row | {"completion": bad, "label": False}
    else:
        yield row | {"chosen": good, "rejected": bad}
