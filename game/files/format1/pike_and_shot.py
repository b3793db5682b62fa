"""Format 1 saves of the pike_and_shot ruleset."""

from game.files.format1.dialect import Dialect

DIALECT = Dialect((), lambda position: {}, ())
