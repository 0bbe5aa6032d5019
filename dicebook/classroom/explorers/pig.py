"""A game of Pig against the book."""

from collections.abc import Iterator

from dicebook import DiceError, die
from dicebook.classroom.explorers.frame import Explorer, Luck, Values, View
from dicebook.classroom.parts import button
from dicebook.pictures import canvas
from dicebook.pictures.faces import face, tumbling
from dicebook.pictures.palette import FOURTH, MAIN, MARK, QUIET, paint

_STOP_AT = 2 + 3 + 4 + 5 + 6  # with this many points, one more roll gains nothing on average
_LANE, _MOST = 122, 10  # the height of a player's part of the picture, and the dice that fit in it
_PACE = 0.3  # seconds between the book's rolls
# `yours` and `its` are the faces of each player's latest turn. `moves` and `turns` key the animations.
_NEW_GAME: Values = {"you": 0, "book": 0, "yours": [], "its": [], "playing": False, "moves": 0, "turns": 0}


def explore_pig(target: int = 100, *, seed: int | None = None) -> Explorer:
    """Play Pig against the book, which rolls until it holds 20 points or has enough to win.

    The first to reach ``target`` wins. Each reader's rolls differ, unless you give ``seed``.
    """
    if not isinstance(target, int) or not 10 <= target <= 500:
        raise DiceError("In this explorer, the target must be a whole number from 10 to 500.")

    def is_over(game: Values) -> bool:
        return bool(max(game["you"], game["book"]) >= target)

    def roll(game: Values, luck: Luck) -> Values:
        if is_over(game):
            return {}
        yours = (game["yours"] if game["playing"] else []) + die(6).sample(1, luck())
        game = game | {"yours": yours, "playing": True, "moves": game["moves"] + 1}
        return stop(game, luck) if 1 in yours or game["you"] + sum(yours) >= target else game

    def stop(game: Values, luck: Luck) -> Values:
        """End your turn, if you have begun one, and play the book's."""
        if not game["playing"]:
            return {}
        game = game | {"you": game["you"] + _score(game["yours"]), "playing": False}
        if is_over(game):
            return game
        its: list[int] = []
        while 1 not in its and sum(its) < min(_STOP_AT, target - game["book"]):
            its += die(6).sample(1, luck())
        return game | {"book": game["book"] + _score(its), "its": its, "turns": game["turns"] + 1}

    def draw(
        you: int, book: int, yours: list[int], its: list[int], playing: bool, moves: int, turns: int
    ) -> View:
        held = sum(yours) if playing else 0
        reply = f"The book rolled {', '.join(map(str, its))} and {_ending(its)}."
        if max(you, book) >= target:
            says = f"You win, by {you} to {book}." if you > book else f"{reply} It wins, by {book} to {you}."
            says += " Press New game to play again."
        elif playing:
            says = f"You rolled {yours[-1]}, and hold {held} points. Roll again, or stop and keep them?"
        elif yours:
            says = f"You {'rolled a 1 and ' if 1 in yours else ''}{_ending(yours)}. {reply} It is your turn."
        else:
            says = f"You go first. The book rolls until it holds {_STOP_AT} points, or has enough to win."
        wait = 0.7 if 1 in yours and not playing else 0  # the book waits for your 1 to land
        note = "" if not yours else f"holding {held}" if playing else _ending(yours)
        your_lane = [
            *_track("You", you, held, target, MAIN),
            _result(you, note, target),
            *(canvas.fresh([each], f"you {moves - at}") for at, each in enumerate(_dice(yours, MAIN)[::-1])),
        ]
        its_turn = [*_dice(its, FOURTH, wait, _PACE), _result(book, _ending(its) if its else "", target)]
        its_lane = [*_track("The book", book, 0, target, FOURTH), canvas.fresh(its_turn, f"book {turns}")]
        landed = f"--db-wait:{wait + _PACE * len(its):.1f}s"
        lanes = [
            canvas.group(your_lane),
            canvas.group(its_lane, transform=f"translate(0 {_LANE})", style=landed),
        ]
        alt = f"You have {you} points and hold {held} more. The book has {book}. The target is {target}."
        return View([canvas.picture(lanes, 2 * _LANE - 14, alt, widest=540)], says)

    return Explorer(
        f"Play Pig against the book: first to {target}",
        draw,
        [button("roll", "Roll", "db-main"), button("stop", "Stop and keep"), button("again", "New game")],
        memory=_NEW_GAME,
        actions={"again": lambda _: _NEW_GAME},
        rolls={"roll": roll, "stop": stop},
        seed=seed,
    )


def _score(faces: list[int]) -> int:
    return 0 if 1 in faces else sum(faces)


def _ending(faces: list[int]) -> str:
    return "scored nothing" if 1 in faces else f"kept {sum(faces)}"


def _dice(faces: list[int], colour: str, wait: float = 0, pace: float = 0) -> list[str]:
    """The latest dice of a turn, which land one after another."""
    return [
        tumbling(face(22 + 39.5 * at, 80, 35, each, MARK if each == 1 else colour), wait + pace * at)
        for at, each in enumerate(faces[-_MOST:])
    ]


def _result(score: int, note: str, target: int) -> str:
    won = score >= target
    words = [
        canvas.text(200, 14, str(score), bold=True, size=26),
        canvas.text(396, 14, "Winner" if won else note, "end", bold=won),
    ]
    return canvas.group(words, "score")


def _track(name: str, score: int, held: int, target: int, colour: str) -> Iterator[str]:
    """A player's way to the target, on which the points at risk are pale."""
    yield canvas.text(4, 14, name, "start", bold=True, size=19)
    yield canvas.box(4, 31, 392, 20, paint(QUIET, QUIET, 1, 0.12), 5)
    for points, style in (score + held, paint(colour, tint=0.4)), (score, paint(colour)):
        yield canvas.box(4, 31, 392 * min(points / target, 1), 20, style, 5, "progress")
