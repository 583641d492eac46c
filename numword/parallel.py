"""Spreads independent work over processes."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_MOST_JOBS = 60
"""Windows cannot wait on more processes."""
_BATCHES_PER_JOB = 16
_LARGEST_BATCH = 16
"""Progress moves, and Ctrl-C takes effect, between batches."""


def all_cores() -> int:
    """How many jobs the machine can run at once."""
    allowed = os.sched_getaffinity(0) if sys.platform == "linux" else ()  # a container may have few
    return min(len(allowed) or os.cpu_count() or 1, _MOST_JOBS)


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
    batch = min(len(items) // (jobs * _BATCHES_PER_JOB) + 1, _LARGEST_BATCH)
    try:
        yield from pool.map(work, items, chunksize=batch)
    finally:
        pool.shutdown(cancel_futures=True)
