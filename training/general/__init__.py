"""Self-play for the tabletop marshal: his doctrine, and the weights of his chance of winning (docs/training.md)."""
