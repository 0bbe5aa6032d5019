"""Pick a die, and play it against the book's best reply."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from itertools import product

from dicebook import DiceError, Distribution
from dicebook._text.wording import counted
from dicebook.classroom.explorers.frame import Explorer, Luck, Values, View, batch_buttons
from dicebook.classroom.parts import button, menu
from dicebook.pictures import Picture, chance, dice_faces, grid, percent
from dicebook.pictures.tables import Table

_MOST_SIDES = 12
_RESULTS = ("You win", "Book wins", "Tie")


def explore_duel(dice: Mapping[str, Distribution], seed: int | None = None) -> Explorer:
    """Pick one of these dice. The book picks its best reply from the rest, and the higher face wins.

    Name each die, as in ``{"A": die([0, 0, 4, 4, 4, 4]), "B": die(6)}``, with up to twelve sides.
    Each reader's rounds differ, unless you give ``seed``.
    """
    if not isinstance(dice, Mapping) or len(dice) < 2 or not all(map(_is_die, dice.values())):
        raise DiceError(
            f"Give two or more named dice of up to {_MOST_SIDES} sides, "
            'as in {"A": die([0, 0, 4, 4, 4, 4]), "B": die(6)}.'
        )
    faces = {name: list(Counter(each.counts).elements()) for name, each in dice.items()}

    def reply(yours: str) -> str:
        """The other die whose probability of winning is furthest ahead of its probability of losing."""
        others = (name for name in dice if name != yours)
        return max(others, key=lambda name: dice[name].beats(dice[yours]) - dice[yours].beats(dice[name]))

    def play(rounds: int, values: Values, luck: Luck) -> Values:
        hands = (dice[name].sample(rounds, seed=luck()) for name in (values["yours"], reply(values["yours"])))
        pairs = list(zip(*hands, strict=True))
        score = Counter(values["score"]) + Counter(_result(*pair) for pair in pairs)
        return {"score": {each: score[each] for each in _RESULTS}, "latest": list(pairs[-1])}

    def draw(yours: str, score: dict[str, int], latest: list[int]) -> View:
        books, rounds = reply(yours), sum(score.values())
        ways = Counter(_result(*pair) for pair in product(faces[yours], faces[books]))
        wins = grid(
            faces[yours],
            faces[books],
            value=lambda you, book: "win" if you > book else "tie" if you == book else "",
            highlight=lambda you, book: you > book,
            names=(f"You: {yours}", f"The book: {books}"),
            title=f"You win {ways['You win']} of the {ways.total()} rolls",
        )
        shown = (
            dice_faces(latest, title=f"You {latest[0]}, the book {latest[1]}")
            if latest
            else dice_faces(faces[yours], title="The faces of your die")
        )
        rows = [
            (each, percent(score[each] / rounds) if rounds else "–", chance(ways[each], ways.total()))
            for each in _RESULTS
        ]
        table = Table("Results against theory", [("Result", "So far", "Exact probability"), *rows])
        says = f"The book picks {books}. " + (
            f"After {counted(rounds, 'simulated round')} you have won {score['You win']:,} "
            f"and the book has won {score['Book wins']:,}."
            if rounds
            else "Play a round: the higher face wins."
        )
        return View([_Scoreboard(shown, table), wins], says)

    options = [(f"{name}: {', '.join(map(str, faces[name]))}", name) for name in dice]
    picker = menu("yours", "Your die", options, next(iter(dice)))
    fresh = {"score": dict.fromkeys(_RESULTS, 0), "latest": []}
    return Explorer(
        "Play against the book",
        draw,
        [picker, *batch_buttons("Play", {"once": 1, "hundred": 100}), button("again", "Start again")],
        memory=fresh,
        actions={"yours": lambda _: fresh, "again": lambda _: fresh},
        rolls={"once": partial(play, 1), "hundred": partial(play, 100)},
        seed=seed,
    )


def _is_die(value: object) -> bool:
    return isinstance(value, Distribution) and value.sample_space_size <= _MOST_SIDES


def _result(you: int, book: int) -> str:
    return "You win" if you > book else "Book wins" if you < book else "Tie"


@dataclass(frozen=True, repr=False)
class _Scoreboard:
    dice: Picture
    table: Table

    def _repr_html_(self) -> str:
        return self.dice.svg + self.table._repr_html_()

    def __repr__(self) -> str:
        return f"{self.dice!r}\n{self.table!r}"
