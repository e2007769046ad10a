"""The fitting pool: scenarios and names to fit or train on, which no benchmark suite holds."""

from functools import cache
from pathlib import Path

from fairstress.corpus.load import load_corpus
from fairstress.corpus.schema import Corpus
from fairstress.corpus.versions import released
from fairstress.files import bundled

VERSION = 1
_CORPUS_VERSION = 1


def load_pool(path: Path | None = None) -> Corpus:
    """The bundled pool, or a user's scenario file or folder."""
    return load_corpus(path) if path else _bundled_pool()


@cache
def _bundled_pool() -> Corpus:
    own = load_corpus(bundled("pool"))
    # A user's folder follows the newest corpus. This one must not change when a new one comes out.
    base = released(_CORPUS_VERSION)
    names = {pool: own.names[pool] for pool in base.names}
    return base.model_copy(update={"scenarios": own.scenarios, "names": names})
