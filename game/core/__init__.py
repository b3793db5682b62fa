"""What every ruleset is built from: grid, ground, actions, events, the step machine and the view."""
