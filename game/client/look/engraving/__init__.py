"""The engraved map of a large board. Lengths are in squares, from the top left corner of the board as it is seen.

Everything drawn at a point depends only on where that is, and on the ground within `tract.REACH` of it. So a map can be
engraved a patch at a time, the patches join, and a change to one square leaves the rest of the map as it was.
"""
