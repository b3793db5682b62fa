"""The trainer's code is run as plain Python here, since compiling it takes minutes."""

import os

os.environ.setdefault("NUMBA_DISABLE_JIT", "1")
