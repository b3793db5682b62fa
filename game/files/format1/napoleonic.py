"""Format 1 saves of the napoleonic ruleset."""

from game.files.format1.dialect import Dialect

DIALECT = Dialect((), lambda position: {}, ())
