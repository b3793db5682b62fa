"""What a good officer knows about these rules, for the computer players. None of it is a rule."""
