"""Playing a tape-measure game on squares: what the tabletop rulesets share. Section numbers are of docs/tabletop.md."""
