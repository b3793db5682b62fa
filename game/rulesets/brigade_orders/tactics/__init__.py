"""What the computer knows of brigade orders. None of it is a rule."""
