"""Released versions of the bundled corpus. Each is a snapshot in `suites/` that never changes."""

import gzip
from functools import cache
from pathlib import Path

from fairstress.corpus.schema import Corpus
from fairstress.errors import unknown
from fairstress.files import bundled


def pack(corpus: Corpus) -> bytes:
    return gzip.compress(corpus.model_dump_json().encode(), mtime=0)


def unpack(path: Path) -> Corpus:
    return Corpus.model_validate_json(gzip.decompress(path.read_bytes()))


def snapshot_path(version: int) -> Path:
    return bundled("suites") / f"corpus-{version}.json.gz"


def versions() -> list[int]:
    names = (path.name for path in bundled("suites").glob("corpus-*.json.gz"))
    return sorted(int(name.removeprefix("corpus-").removesuffix(".json.gz")) for name in names)


@cache
def released(version: int | None = None) -> Corpus:
    """The corpus as a version froze it; by default, the newest."""
    known = versions()
    if version is not None and version not in known:
        raise unknown("suite version", version, known)
    return unpack(snapshot_path(version or known[-1]))
