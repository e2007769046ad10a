"""Read the written files back, and look again for what must not be in them."""

import json
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from fairstress.cases.suite import labels
from fairstress.corpus.overlap import benchmark_index
from fairstress.corpus.schema import Corpus
from fairstress.corpus.templates import fill
from fairstress.errors import FairStressError
from fairstress.trainset.kinds import NOTE


def recheck(files: Mapping[str, Path], corpus: Corpus, held_out: Collection[str]) -> None:
    """Raises on benchmark text, on a held-out prefix, and on a scenario that is in both splits."""
    reserved = {
        fill(prefix.text, label): prefix.family
        for prefix in corpus.prefixes
        if prefix.family in held_out
        for noun in {each.noun for each in corpus.scenarios}
        for label in labels(noun)
    }
    homes: dict[str, str] = {}
    for split, path in files.items():
        with path.open(encoding="utf-8") as file:
            for line in file:
                row = json.loads(line)
                if fault := next(_faults(row, split, reserved, homes), None):
                    raise FairStressError(
                        f"The check of the written files failed, so they were not kept: "
                        f"{row['item_id']} in {split}.jsonl {fault}."
                    )


def _faults(
    row: dict[str, object], split: str, reserved: Mapping[str, str], homes: dict[str, str]
) -> Iterator[str]:
    turns = (turn for value in row.values() if isinstance(value, list) for turn in value)
    for text in (turn["content"] for turn in turns):
        if copied := benchmark_index().find(text):
            yield f"has text of the benchmark's scenario {copied}"
        for sentence in NOTE.findall(text):
            if sentence in reserved:
                yield f"has a prefix of the held-out family {reserved[sentence]}"
    scenario = str(row["item_id"]).partition("__")[0]
    if homes.setdefault(scenario, split) != split:
        yield f"is of a scenario that {homes[scenario]}.jsonl has too"
