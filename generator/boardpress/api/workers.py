"""A pool of processes for `verify`.

multiprocessing is not used, because it would run the caller's script again in each process on Windows, on
macOS and from Python 3.14.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, Self


class ProcessPool:
    def __init__(self, count: int) -> None:
        self._threads = ThreadPoolExecutor(count)  # each only waits for a process
        self._processes = [_start() for _ in range(count)]
        self._idle: SimpleQueue[subprocess.Popen[bytes]] = SimpleQueue()
        for process in self._processes:
            self._idle.put(process)

    def submit(self, work: Callable[[Any], Any], argument: object) -> Future[Any]:
        return self._threads.submit(self._ask, pickle.dumps((work, argument)))

    def _ask(self, task: bytes) -> Any:
        process = self._idle.get()
        assert process.stdin and process.stdout
        try:
            process.stdin.write(task)
            process.stdin.flush()
            return pickle.load(process.stdout)
        finally:
            self._idle.put(process)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes:
            process.kill()
        self._threads.shutdown(cancel_futures=True)
        for process in self._processes:
            with suppress(OSError), process:  # closes its pipes, which may be broken
                pass


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
    )


if __name__ == "__main__":
    while True:  # until it is killed, or its input ends
        work, argument = pickle.load(sys.stdin.buffer)
        sys.stdout.buffer.write(pickle.dumps(work(argument)))
        sys.stdout.buffer.flush()
