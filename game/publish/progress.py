"""Progress on standard error, which leaves standard output to the address or the path."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from tqdm import tqdm


@contextmanager
def waiting(label: str) -> Iterator[None]:
    """Shows a running clock beside a step whose length is unknown."""
    finished = threading.Event()
    with tqdm(desc=label, bar_format="{desc} [{elapsed}]") as clock:

        def tick() -> None:
            while not finished.wait(_seconds_between_updates()):
                clock.refresh()

        ticker = threading.Thread(target=tick, daemon=True)
        ticker.start()
        try:
            yield
        finally:
            finished.set()
            ticker.join()


def counting(label: str, total: int | None, unit: str) -> tqdm[NoReturn]:
    return tqdm(
        desc=label,
        total=total,
        unit=unit,
        unit_scale=unit == "B",
        mininterval=_seconds_between_updates(),
    )


def _seconds_between_updates() -> float:
    # A terminal redraws the line, whereas a log keeps every update.
    return 0.2 if sys.stderr.isatty() else 15
