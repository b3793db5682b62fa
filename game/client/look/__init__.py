"""The look of the game: colours, lettering, paper, art. Everything is drawn at the size at which it is shown."""
