"""Answering concurrent requests in one run of the graph, whose cost is mostly that of starting its ops."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from keras_memqa.serving.local.rest import Row

BATCH_ROWS = 128


class Batcher:
    """Rows that arrive while the graph runs form the next batch, so a lone request waits for nothing.

    Args:
        respond: From rows to a reply for each. It runs in a thread, one batch at a time.
    """

    def __init__(self, respond: Callable[[Sequence[Row]], list[Any]]) -> None:
        self._respond = respond
        self._running = asyncio.Lock()
        self._next: tuple[list[Row], asyncio.Task[list[Any]]] | None = None

    async def replies(self, rows: Sequence[Row]) -> list[Any]:
        if self._next is None or len(self._next[0]) + len(rows) > BATCH_ROWS:
            batch: list[Row] = []
            self._next = batch, asyncio.create_task(self._run(batch))
        batch, run = self._next
        start = len(batch)
        batch.extend(rows)
        try:
            replies = await asyncio.shield(run)  # a request that is cancelled must not cancel the others
        except Exception:
            if len(batch) == len(rows):
                raise
            return await self._run(list(rows))  # the fault may have been another request's
        return replies[start : start + len(rows)]

    async def _run(self, batch: list[Row]) -> list[Any]:
        async with self._running:
            if self._next and self._next[0] is batch:
                self._next = None
            return await asyncio.to_thread(self._respond, batch)
