"""Settings of Python itself that make a job quicker."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

# Pages are many small objects that live until the file is written. With its usual setting, the garbage
# collector would spend a third of the job's time on walking them again and again. So that this
# costs no memory, the layout avoids reference cycles, such as an inner function that names itself.
OBJECTS_BETWEEN_COLLECTIONS = 1_500_000
OBJECTS_BETWEEN_REQUESTS = 50_000


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """For the time of one job. The calling program then gets its own setting back."""
    usual = gc.get_threshold()[0]
    if not 0 < usual < OBJECTS_BETWEEN_COLLECTIONS:  # it is switched off, or another job has seen to it
        yield
        return
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(usual)


def collect_between_requests() -> None:
    """For the server, which runs for days. Its libraries leave cycles behind, and ezdxf large ones."""
    gc.set_threshold(min(gc.get_threshold()[0], OBJECTS_BETWEEN_REQUESTS))


def take_over() -> None:
    """For a process that runs nothing but Boardpress: the command line, and the app's worker."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    # reportlab imports Pillow for bitmaps, and we draw none. It is slow to load, and no browser has it.
    sys.modules |= {name: ModuleType(name) for name in ("PIL", "PIL.Image")}
