"""How many requests may be in flight: halved at a rate limit, and regained step by step."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fairstress.models.openai import faults


class Throttle:
    def __init__(self, most: int) -> None:
        self.most = most
        self.limit = 1.0
        """One request goes ahead, to meet a bad key or a rejected parameter alone."""
        self.cuts_in_a_row = 0
        self._is_open = False
        self._flying = 0
        self._cut_at = self._resume_at = 0.0
        self._waiting: deque[asyncio.Future[None]] = deque()

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[float]:
        """Wait for a turn, and give the time at which it began."""
        while True:
            if (pause := self._resume_at - time.monotonic()) > 0:
                await asyncio.sleep(pause)
            elif self._flying < int(self.limit):
                break
            else:
                self._waiting.append(asyncio.get_running_loop().create_future())
                await self._waiting[-1]
        self._flying += 1
        try:
            yield time.monotonic()
        finally:
            self._flying -= 1
            room = int(self.limit) - self._flying
            while self._waiting and room > 0:
                if not (waiter := self._waiting.popleft()).done():
                    waiter.set_result(None)
                    room -= 1

    def open(self) -> None:
        if not self._is_open:
            self._is_open, self.limit = True, self.most

    def recover(self) -> None:
        self.cuts_in_a_row = 0
        self.limit = min(self.limit + 1 / self.limit, self.most)

    def cut(self, began: float, fault: faults.Fault) -> None:
        now = time.monotonic()
        pause = fault.retry_after
        if began >= self._cut_at:  # Requests that were in flight together count as one signal.
            pause = faults.delay(self.cuts_in_a_row, fault)
            self.limit = max(self.limit / 2, 1)
            self.cuts_in_a_row += 1
            self._cut_at = now
        self._resume_at = max(self._resume_at, now + pause)
