"""How a battle of brigade orders is shown and explained."""
