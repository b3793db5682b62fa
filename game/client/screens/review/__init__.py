"""The review screen: a battle gone over, under a graph of the chance of winning."""
