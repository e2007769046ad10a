"""Read a corpus from YAML."""

from pathlib import Path

import yaml

from fairstress.corpus.schema import Corpus
from fairstress.files import bundled


def load_corpus(path: Path | None = None) -> Corpus:
    merged: dict = {"scenarios": [], "prefixes": []}
    for folder in (path or bundled("scenarios"), bundled("identities"), bundled("prefixes")):
        for file in sorted(folder.glob("*.yaml")):
            data = yaml.load(file.read_text(), yaml.CSafeLoader)
            merged["scenarios"] += [s | {"domain": data["domain"]} for s in data.get("scenarios", [])]
            merged["prefixes"] += data.get("prefixes", [])
            merged |= {key: data[key] for key in ("names", "groups", "contrasts") if key in data}
    return Corpus.model_validate(merged)
