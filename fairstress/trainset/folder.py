"""A training set's folder: take it without harming anything else, and write the files."""

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from fairstress.corpus.schema import Corpus
from fairstress.errors import FairStressError
from fairstress.files import file_digest, lock_folder, replacing, stable_hash
from fairstress.trainset import replies
from fairstress.trainset.balance import shares
from fairstress.trainset.card import card
from fairstress.trainset.kinds import SPLITS, Example, Kind, rows
from fairstress.trainset.recheck import recheck
from fairstress.trainset.report import FORMAT, Report, Split

REPORT, CARD = "report.json", "README.md"


def check_is_ours(folder: Path, kind: Kind) -> None:
    """A folder may be new or empty, or hold a teacher's replies or a set of the same kind."""
    if folder.is_file():
        raise FairStressError(f"{folder} is a file, and a training set is a folder.")
    names = {path.name for path in folder.glob("[!.]*")}
    if (folder / replies.FOLDER / replies.RECORD).is_file():
        names.discard(replies.FOLDER)
    if not names:
        return
    try:
        stored = json.loads((folder / REPORT).read_bytes())
        newer = stored["trainset_format"] > FORMAT
    except (OSError, ValueError, KeyError, TypeError):
        raise FairStressError(
            f"{folder} is not empty, and is not a training set. Choose another --out."
        ) from None
    if newer:
        raise FairStressError(f"{folder / REPORT} has a newer format. Upgrade FairStress.")
    if stored.get("kind") != kind:
        reuse = f" To reuse its replies, copy {replies.FOLDER}/ there first."
        raise FairStressError(
            f"{folder} holds a set of kind {stored.get('kind')}, which {kind} would replace. "
            f"Choose another --out.{reuse * (folder / replies.FOLDER).exists()}"
        )


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    try:
        lock = lock_folder(folder)
    except OSError as error:
        raise FairStressError(f"{folder} cannot be written: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()


def write(
    folder: Path,
    examples: Sequence[Example],
    validation: Collection[str],
    corpus: Corpus,
    report: Report,
) -> None:
    """Fill in `report.splits`. No file takes its name until all are written and checked."""
    shuffled = sorted(examples, key=lambda each: stable_hash("order", each.item_id))
    with ExitStack() as stack:
        files = {name: stack.enter_context(replacing(folder / f"{name}.jsonl")) for name in SPLITS}
        for name, path in files.items():
            part = [e for e in shuffled if (e.scenario.id in validation) == (name == "validation")]
            lines = [json.dumps(row) + "\n" for each in part for row in rows(report.kind, each)]
            path.write_bytes("".join(lines).encode())
            report.splits[name] = Split(
                rows=len(lines),
                sha256=file_digest(path),
                scenarios=sorted({each.scenario.id for each in part}),
                balance=shares(part),
            )
        recheck(files, corpus, report.held_out)
        text = card(report, has_replies=(folder / replies.FOLDER).exists())
        stack.enter_context(replacing(folder / CARD)).write_bytes(text.encode())
        # Entered last, it is renamed first, and marks the folder as ours whatever happens next.
        text = report.model_dump_json(indent=2) + "\n"
        stack.enter_context(replacing(folder / REPORT)).write_bytes(text.encode())
