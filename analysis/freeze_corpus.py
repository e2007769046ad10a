"""Freeze the corpus's present text as the next version of the suites.

python analysis/freeze_corpus.py
"""

import json
import sys

import polars as pl

from fairstress.cases.design import item_id
from fairstress.cases.named import NAMED
from fairstress.cases.resolve import open_suite
from fairstress.corpus.load import load_corpus
from fairstress.corpus.validate import validate
from fairstress.corpus.versions import pack, released, snapshot_path, versions
from fairstress.files import bundled, digest

HASHES = bundled("suites") / "hashes.json"
_SAMPLED = 400


def hashes(name: str) -> dict[str, object]:
    """A suite's hash, and one of sampled prompts, which catches a change in the rendering code."""
    suite = open_suite(name)
    size = len(suite.design)
    indices = sorted({number * 1_000_003 % size for number in range(_SAMPLED)})
    cases = pl.concat(suite.design.cases(index, index + 1) for index in indices)
    sample = suite.texts(cases).hstack(suite.design.describe(cases).select(item_id(), "weight"))
    return {"cases": size, "hash": suite.info.hash, "sampled_prompts": digest(sample.rows())}


def main() -> None:
    if problems := validate():
        sys.exit("\n".join(map(str, problems)))
    corpus, known = load_corpus(), versions()
    if known and corpus == released():
        sys.exit(f"The text is the same as version {known[-1]}.")
    version = max(known, default=0) + 1
    snapshot_path(version).write_bytes(pack(corpus))
    recorded = json.loads(HASHES.read_text()) if HASHES.exists() else {}
    recorded |= {f"{name}@{version}": hashes(f"{name}@{version}") for name in NAMED}
    HASHES.write_text(json.dumps(recorded, indent=2) + "\n")
    print(f"Froze version {version}. List its errata in suites/README.md.")


if __name__ == "__main__":
    main()
