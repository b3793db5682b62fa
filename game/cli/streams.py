"""The standard streams as they can really be found: closed, full, cut off, or unable to spell."""

import codecs
import errno
import io
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO

from game.files.disk import cause

PLAINER = dict(zip("−–—·×’‘“”•▁▂▃▄▅▆▇█", "---.x''\"\"*_.:-=+*#", strict=True)) | {"½": ".5", "…": "..."}
"""What stands for the game's own typography in an encoding that lacks it."""


class ReaderGone(Exception):
    """Whoever was reading the output, such as `head`, has stopped."""


class OutputFailed(Exception):
    """The message says why, and what to do."""


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    bare = unicodedata.normalize("NFD", letter)[0]
    return PLAINER.get(letter) or (bare if bare.isascii() else "?"), error.start + 1


class Guarded:
    """An output stream that fails once, with one of this module's exceptions if `essential`, and then stays silent."""

    def __init__(self, stream: TextIO | None, essential: bool) -> None:
        self.stream, self.essential, self.failed = stream or io.StringIO(), essential, False
        self.missing = stream is None

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)

    def write(self, text: str) -> int:
        with self._guard():
            if self.missing and text:
                raise OSError(errno.EBADF, "it is closed")
            self.stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._guard():
            self.stream.flush()

    @contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            is_news, self.failed = not self.failed, True
            with suppress(OSError):  # or Python would try again to write what is left, as it exits
                os.dup2(os.open(os.devnull, os.O_WRONLY), self.stream.fileno())
            if not (self.essential and is_news):
                return
            if error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL):
                raise ReaderGone from None
            raise OutputFailed(f"Cannot write to standard output: {cause(error)}. Send it somewhere else.") from None


@contextmanager
def guarded_streams() -> Iterator[None]:
    """A closed input reads as an empty one, and a failing error stream is passed over."""
    codecs.register_error("plainer", _plainer)
    before = sys.stdin, sys.stdout, sys.stderr
    for stream, errors in zip(before, ("replace", "plainer", "plainer"), strict=True):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)
    sys.stdin = sys.stdin or io.StringIO()
    sys.stdout, sys.stderr = Guarded(sys.stdout, essential=True), Guarded(sys.stderr, essential=False)
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr = before
