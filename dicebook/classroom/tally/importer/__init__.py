"""Turns the rows of a pasted or uploaded table into groups of counts, and says how it read them."""
