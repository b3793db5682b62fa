"""What a good officer knows about the battleboard, for the computer players. None of it is a rule."""
