"""How a battleboard position is shown and explained."""
