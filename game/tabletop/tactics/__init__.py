"""How the computer judges a tabletop position. None of this is a rule."""
