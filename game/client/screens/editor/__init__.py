"""The scenario editor. It takes its palette from the ruleset."""
