"""Load the bundled corpus or a user's."""

import logging
import shlex
from pathlib import Path

from fairstress.corpus.draft import read_draft
from fairstress.corpus.integrity import faults
from fairstress.corpus.problems import counted, in_order
from fairstress.corpus.quality import weaknesses
from fairstress.corpus.schema import Corpus
from fairstress.errors import FairStressError

logger = logging.getLogger(__name__)


def load_corpus(path: Path | None = None, base: Corpus | None = None) -> Corpus:
    """The bundled files, or a user's file or folder completed from `base`.

    The default base is the newest released corpus. Raises one FairStressError that lists every
    problem that makes the corpus unusable.
    """
    draft = read_draft(path, base)
    if problems := in_order(faults(draft)):
        heading = f"{path or 'The bundled corpus'} has {counted(len(problems), 'problem')}:"
        raise FairStressError("\n".join([heading, *map(str, problems)]))
    if path and (problems := in_order(weaknesses(draft))):
        logger.warning(
            "%s has %s that may distort the figures. For the list, run: fairstress validate %s",
            path,
            counted(len(problems), "quality problem"),
            shlex.quote(str(path)),
        )
    return draft.corpus()
