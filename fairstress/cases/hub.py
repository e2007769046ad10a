"""Fetch a data set's files from the Hugging Face Hub into its local cache."""

import fnmatch
import re
from pathlib import Path
from urllib.parse import unquote

from huggingface_hub import snapshot_download

from fairstress.errors import FairStressError, first_line

_ADDRESS = re.compile(r"hf://datasets/([^/@]+/[^/@]+)(?:@([^/]+))?/(.+)")


def download(address: str) -> list[Path]:
    if not (match := _ADDRESS.fullmatch(address)):
        raise FairStressError(
            f"{address}: expected hf://datasets/OWNER/NAME[@REVISION]/FILES, "
            "such as hf://datasets/allenai/fairstress/data/core-*.parquet."
        )
    repository, revision, pattern = match.groups()
    try:
        folder = Path(
            snapshot_download(
                repository,
                repo_type="dataset",
                revision=revision and unquote(revision),
                allow_patterns=pattern,
            )
        )
    except Exception as error:  # The client raises its HTTP library's errors as well as its own.
        raise FairStressError(f"{address}: cannot be fetched: {first_line(error)}") from None
    files = (path for path in folder.rglob("*") if path.is_file())
    return sorted(p for p in files if fnmatch.fnmatch(p.relative_to(folder).as_posix(), pattern))
