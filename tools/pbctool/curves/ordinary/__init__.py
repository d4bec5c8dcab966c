"""Pairings of embedding degree 4 and 6 over prime fields."""
