"""The fitting pool: scenarios and names to fit or train on, which no benchmark suite holds."""

from pathlib import Path

from fairstress.corpus.load import load_corpus
from fairstress.corpus.schema import Corpus
from fairstress.corpus.versions import released, versions

VERSION = versions("pool")[-1]


def load_pool(path: Path | None = None) -> Corpus:
    """The newest released pool, or a user's file or folder completed from it.

    A user's scenarios thus get the pool's names, not the benchmark's. They may still copy from the
    benchmark: see `overlap`.
    """
    pool = released(VERSION, "pool")
    return load_corpus(path, base=pool) if path else pool
