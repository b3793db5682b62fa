"""Being told to stop, by the system or by a terminal that closes, is handled as Ctrl-C is."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from threading import current_thread, main_thread

STOPPING = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Stopped(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number


def exit_code(interruption: KeyboardInterrupt) -> int:
    """As a shell would give it: 128 and the signal's number."""
    return 128 + (interruption.number if isinstance(interruption, Stopped) else signal.SIGINT)


def _stop(number: int, _: object) -> None:
    raise Stopped(number)


@contextmanager
def stopping_as_interruption() -> Iterator[None]:
    """A signal that is being ignored, as under `nohup`, stays so."""
    numbers = STOPPING if current_thread() is main_thread() else []
    caught = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in caught:
        signal.signal(number, _stop)
    try:
        yield
    finally:
        for number in caught:
            signal.signal(number, signal.SIG_DFL)
