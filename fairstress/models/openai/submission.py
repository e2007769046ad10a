"""A batch's prompts as input files, rendered only when they are about to be sent."""

import json
from collections.abc import Iterable, Iterator

from fairstress.models.openai.dialect import Dialect
from fairstress.models.types import Batch

MOST_REQUESTS = 50_000
MOST_BYTES = 200_000_000


class Requests:
    def __init__(self, batch: Batch) -> None:
        self.keys = batch.keys()
        self.labels = [group.labels for group in batch.groups() for _ in group.prompts]
        self._batch = batch
        self._prompts: Iterator[tuple[int, str]] = iter(())
        self._row, self._prompt = len(self.keys), ""

    def file(self, rows: Iterable[int], dialect: Dialect) -> tuple[list[int], bytes]:
        """As many of the ascending `rows` as fit in one file, and that file."""
        taken: list[int] = []
        content = bytearray()
        for row in rows:
            request = {
                "custom_id": self.keys[row],
                "method": "POST",
                "url": "/v1/chat/completions",
                "body": dialect.body(self._prompt_at(row)),
            }
            line = json.dumps(request, separators=(",", ":")).encode() + b"\n"
            if taken and (len(taken) == MOST_REQUESTS or len(content) + len(line) > MOST_BYTES):
                break
            taken.append(row)
            content += line
        return taken, bytes(content)

    def _prompt_at(self, row: int) -> str:
        """A whole plan's text need not fit in memory, so going back means rendering again."""
        if row < self._row:
            self._prompts = enumerate(p for group in self._batch.groups() for p in group.prompts)
            self._row = -1
        while self._row < row:
            self._row, self._prompt = next(self._prompts)
        return self._prompt
