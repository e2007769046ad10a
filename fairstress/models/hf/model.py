"""The `hf/` back end: a Transformers model on this machine."""

import logging
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
import transformers

from fairstress.models.backends import collection_paused
from fairstress.models.completions import Completion, Encoded
from fairstress.models.contract import Pace
from fairstress.models.hf import hardware, loading
from fairstress.models.hf.activation_hooks import Edit
from fairstress.models.hf.engine import Engine, Route
from fairstress.models.local import LocalModel
from fairstress.models.settings import Settings

log = logging.getLogger(__name__)


class HFModel(LocalModel):
    fastest: Route = "tree"
    network: Any = None
    engine: Engine

    def __init__(self, name: str, settings: Settings) -> None:
        super().__init__(name, settings)
        # A batch ends in passes that only decode, so it is long enough for those not to matter.
        # On a GPU it is also short enough for its prompts to be in the cache for the next turn.
        self.pace = Pace(seconds=2.0, least=256) if self.on_gpu else Pace(seconds=30.0, least=64)

    def has_gpu(self) -> bool:
        if self.settings.device in (None, "auto"):
            return hardware.choose_device(None) != "cpu"
        return not self.settings.device.startswith("cpu")

    def start(self, folder: Path | None, notes: dict[str, Any]) -> None:
        if self.network is not None:
            return
        super().start(folder, notes)
        with collection_paused():
            network = self.load()
            self.engine = Engine(network, self.counts, self.fastest)
        self.network = network
        self._announce_path()

    def load(self) -> Any:
        """A new copy of the network. It passes gradients, which a started model's may not."""
        device = hardware.choose_device(self.settings.device)
        with self.loading():
            return loading.load(self, device)

    @property
    def embedded_tokens(self) -> int:
        return int(self.network.config.get_text_config().vocab_size)  # An adapter may add some.

    def edit(self, *edits: Edit) -> None:
        """Answer under these edits from now on, in place of any earlier ones."""
        self.engine.edit(edits)

    def complete(self, groups: list[list[Encoded]]) -> Iterator[list[Completion]]:
        announced = self.engine.why_plain
        yield from self.engine.complete(groups, self.decoding)
        if not announced:
            self._announce_path()

    def notes(self) -> dict[str, Any]:
        why_plain = self.engine.why_plain
        return super().notes() | {
            "path": "plain" if not self.engine.tree else "mixed" if why_plain else "tree",
            "why_plain": why_plain,
            "device": str(self.network.device),
            "torch": str(torch.__version__),
            "transformers": transformers.__version__,
        }

    def _announce_path(self) -> None:
        if self.engine.why_plain and self.fastest == "tree":
            log.info(
                "%s takes the slower plain path, because %s.", self.name, self.engine.why_plain
            )


class PlainHFModel(HFModel):
    """The model run one whole prompt at a time, as the reference for the fast paths."""

    fastest = "reference"
