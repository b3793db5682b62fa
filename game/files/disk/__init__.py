"""Reading text however it was encoded, and writing so that a failure never costs the old file."""

from game.files.disk.reading import decode, read_start, read_text
from game.files.disk.writing import keep_a_copy, unused, write_bytes, write_text

__all__ = ["decode", "keep_a_copy", "read_start", "read_text", "unused", "write_bytes", "write_text"]
