"""Exact odds for dice.

To see how it works, read `counting` (the methods of the book), `distribution` (the questions that a roll
answers), `roll_tree` (what a roll such as 4d6kh3 means) and `psycho` (the game).
"""

from dicebook.distribution import Distribution, die
from dicebook.errors import DiceError
from dicebook.notation import dice
from dicebook.psycho import PsychoDice
from dicebook.tables import score_table, ways

__all__ = ["DiceError", "Distribution", "PsychoDice", "dice", "die", "score_table", "ways"]
