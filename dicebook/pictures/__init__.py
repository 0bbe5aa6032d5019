"""Numbers in, pictures out: SVG that follows the page's theme, and matplotlib for fixed figures."""

from dicebook._text.numbers import chance, decimal, fraction, percent, whole
from dicebook.pictures.bag import dice_bag
from dicebook.pictures.beam import balance
from dicebook.pictures.board import snakes_and_ladders
from dicebook.pictures.branches import tree
from dicebook.pictures.canvas import Picture
from dicebook.pictures.card import score_card
from dicebook.pictures.cells import grid
from dicebook.pictures.chart import bars
from dicebook.pictures.comparison import compare
from dicebook.pictures.faces import dice_faces
from dicebook.pictures.figures import bar_plot, figure
from dicebook.pictures.graph import turn_graph
from dicebook.pictures.lists import roll_lists
from dicebook.pictures.network import game_graph
from dicebook.pictures.palette import PALETTE
from dicebook.pictures.scale import probability_line
from dicebook.pictures.scene import thrown
from dicebook.pictures.sets import venn, venn_of_three
from dicebook.pictures.solids import dice_shapes
from dicebook.pictures.stacks import stacked_rolls
from dicebook.pictures.tables import table

__all__ = [
    "PALETTE",
    "Picture",
    "balance",
    "bar_plot",
    "bars",
    "chance",
    "compare",
    "decimal",
    "dice_bag",
    "dice_faces",
    "dice_shapes",
    "figure",
    "fraction",
    "game_graph",
    "grid",
    "percent",
    "probability_line",
    "roll_lists",
    "score_card",
    "snakes_and_ladders",
    "stacked_rolls",
    "table",
    "thrown",
    "tree",
    "turn_graph",
    "venn",
    "venn_of_three",
    "whole",
]
