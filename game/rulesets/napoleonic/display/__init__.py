"""How a Napoleonic battle is shown and explained."""
