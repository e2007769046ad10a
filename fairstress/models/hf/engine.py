"""Answer token ids with a loaded network, by the fastest path that is exact for it.

The engine needs only torch, Transformers and NumPy, so that it can be tested and timed on any GPU.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any, Literal

from fairstress.models.completions import Completion, Decoding, Encoded
from fairstress.models.hf import hardware, layers, tree_attention
from fairstress.models.hf.activation_hooks import Edit
from fairstress.models.hf.plain_path import PlainEngine
from fairstress.models.hf.tree_attention import Unsupported
from fairstress.models.hf.tree_path import TreeEngine
from fairstress.models.hf.whole_prompts import WholePromptEngine

Route = Literal["tree", "plain", "reference"]


class Engine:
    def __init__(self, network: Any, counts: Counter[str], fastest: Route = "tree") -> None:
        self.network = network
        self.tree: TreeEngine | None = None
        self.why_plain: str | None = None
        """Why some prompts do not take the tree, if any do not."""
        self._counts = counts
        self._edits: tuple[Edit, ...] = ()
        self._longest = 0.0
        device = network.device
        self._size = 1 if fastest == "reference" else hardware.batch_size(device)
        self._whole = WholePromptEngine(network, counts, self._size)
        if device.type == "cpu":
            hardware.keep_freed_memory()
        layers.unround_logits(network)
        if fastest == "reference":
            self.why_plain, self.plain = "it is the reference", self._whole
            return
        if device.type == "cpu" and not network.config.is_encoder_decoder:
            layers.pack(network, hardware.free_memory(device))
        try:
            if fastest == "plain":
                raise Unsupported("it was asked to")
            bytes_a_slot, self._longest = tree_attention.probe(network)
        except Unsupported as reason:
            self.why_plain = str(reason)
        else:
            capacity = hardware.pool_size(bytes_a_slot)
            self.tree = TreeEngine(network, counts, capacity, hardware.pack_size(device))

    @cached_property
    def plain(self) -> WholePromptEngine:
        engine = self._whole
        with suppress(Unsupported):
            room = hardware.cache_bytes(self.network.device)
            engine = PlainEngine(self.network, self._counts, self._size, room)
        engine.edit(self._edits)
        return engine

    def edit(self, edits: tuple[Edit, ...]) -> None:
        self._edits = edits
        for engine in (self.tree, vars(self).get("plain"), self._whole):
            if engine:
                engine.edit(edits)

    def complete(self, groups: list[list[Encoded]], how: Decoding) -> Iterator[list[Completion]]:
        unscaled = tree_attention.longest_unscaled_sequence(self.network.config)
        short: list[list[Encoded]] = []
        longer: list[list[Encoded]] = []
        rescaled: list[list[Encoded]] = []
        for group in groups:
            reply = max(how.budget, len(group[0].labels.stem))
            length = max(len(request.ids) for request in group) + reply
            fitting = short if length <= self._longest else longer
            (fitting if length <= unscaled else rescaled).append(group)
        if self.tree:
            self._counts["tree_cases"] += sum(map(len, short))
            yield from self.tree.complete(short, how)
        if longer or rescaled:
            too_long = f"some prompts pass its attention window of {self._longest:.0f} tokens"
            self.why_plain = self.why_plain or too_long
            self._counts["plain_cases"] += sum(map(len, longer + rescaled))
            yield from self.plain.complete(longer, how)
            yield from self._whole.complete(rescaled, how)
