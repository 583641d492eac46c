"""Spreads independent work over processes."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_BATCHES_PER_JOB = 16


def all_cores() -> int:
    """How many jobs the machine can run at once."""
    return os.cpu_count() or 1


def map_in_order(work: Callable[[T], R], items: Sequence[T], jobs: int) -> Iterator[R]:
    """Apply `work` to each item. The results, and their order, do not depend on `jobs`."""
    jobs = min(jobs, len(items))
    if jobs <= 1:
        yield from map(work, items)
        return

    from concurrent.futures import ProcessPoolExecutor  # slow to import, and one job needs none

    # Workers ignore Ctrl-C, so that the user gets one line from the parent and no tracebacks.
    pool = ProcessPoolExecutor(
        jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield from pool.map(work, items, chunksize=len(items) // (jobs * _BATCHES_PER_JOB) + 1)
    finally:
        pool.shutdown(cancel_futures=True)
