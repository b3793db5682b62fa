"""The battle screen: a table that holds the game, a controller for input, and drawing that changes nothing."""
