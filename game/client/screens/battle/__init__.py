"""The battle screen: a sitting that holds the game, a controller for input, and drawing that changes nothing."""
