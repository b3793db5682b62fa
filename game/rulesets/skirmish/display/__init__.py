"""How a skirmish is shown and explained."""
