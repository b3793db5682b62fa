"""Every screen of the game. A screen knows the window only as an `Application`."""
