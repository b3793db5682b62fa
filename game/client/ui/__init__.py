"""A small immediate-mode widget set: screens lay themselves out and say what is clickable as they draw."""
