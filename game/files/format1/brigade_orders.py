"""Format 1 saves of the brigade_orders ruleset."""

from game.files.format1.dialect import Dialect

DIALECT = Dialect((), lambda position: {}, ())
