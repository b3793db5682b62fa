"""How a pike-and-shot battle is shown and explained."""
