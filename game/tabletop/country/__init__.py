"""Rolled ground for the tabletop rulesets: one generator of country, and the terms of each kind of battle."""
