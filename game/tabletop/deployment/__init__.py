"""Drawing up the armies before the first turn (rules 3.6 to 3.9). Start reading at `step.py`."""
