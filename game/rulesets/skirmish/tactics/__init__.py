"""What the computer knows of a skirmish. None of it is a rule."""
