"""What the computer knows of pike and shot. None of it is a rule."""
