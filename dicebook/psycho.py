"""Psycho Dice: a turn is a walk down a graph whose nodes are the number of dice in hand."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations, islice, pairwise
from math import comb, prod
from typing import NoReturn

from dicebook._fast import chains, limits
from dicebook._input import checks
from dicebook._text import printable
from dicebook.errors import DiceError
from dicebook.randomness import Seed, roller
from dicebook.turns import Bonus, Scoring, Turn

MAX_HAND = 300
MAX_SIDES = 1000
MAX_HAND_FOR_PATHS = 20


def step(before: int, after: int, bullet: Fraction) -> Fraction:
    """The chance that `after` of `before` dice dodge a bullet, when each shows one with this chance."""
    return comb(before, after) * (1 - bullet) ** after * bullet ** (before - after)


def zero_turn(dice: int, bullet: Fraction) -> Fraction | int:
    """The chance of a zero turn: this roll loses some dice, and those that are left score nothing either."""
    zero: dict[int, Fraction | int] = {0: 1}  # with no dice in hand it is certain
    for hand in range(1, dice + 1):
        zero[hand] = sum(step(hand, left, bullet) * zero[left] for left in range(hand))
    return zero[dice]


@dataclass(init=False, unsafe_hash=True)  # the hash is safe, because __setattr__ refuses every change
class PsychoDice:
    """One turn of Psycho Dice, solved exactly.

    Each die has ``bullets`` bullets among its ``sides``. A roll with no bullet scores, and all its dice
    are rolled again. A roll with any bullet scores nothing, and the dice that show one are put aside.
    The turn ends when no dice are left.

    >>> PsychoDice(dice=5, sides=6, bullets=2).zero_probability
    Fraction(978853, 4782969)
    """

    dice: int
    sides: int
    bullets: int

    def __init__(self, dice: int = 5, sides: int = 6, bullets: int = 2) -> None:
        dice = checks.whole_number(dice, "The number of dice", 1, MAX_HAND)
        sides = checks.whole_number(sides, "The number of sides", 1, MAX_SIDES)
        bullets = checks.whole_number(bullets, "The number of bullets", 0, sides)
        if bullets == 0:
            raise DiceError("With no bullets a turn would never end. Give each die at least 1.")
        vars(self).update(dice=dice, sides=sides, bullets=bullets)

    def step(self, before: int, after: int) -> Fraction:
        """The chance that one roll of ``before`` dice leaves ``after`` of them in hand.

        >>> PsychoDice().step(5, 4)
        Fraction(80, 243)
        """
        before = checks.whole_number(before, "The number of dice before a roll", 0, self.dice)
        after = checks.whole_number(after, "The number of dice after a roll", 0, self.dice)
        return step(before, after, self._bullet) if after <= before else Fraction(0)

    def paths(self) -> Iterator[tuple[int, ...]]:
        """Every path that loses dice at each roll, and so scores zero. The shortest come first.

        >>> list(PsychoDice(dice=3).paths())
        [(3, 0), (3, 2, 0), (3, 1, 0), (3, 2, 1, 0)]
        """
        if self.dice > MAX_HAND_FOR_PATHS:
            raise DiceError(
                f"{self.dice} dice have 2^{self.dice - 1} paths, and they can be listed for at most "
                f"{MAX_HAND_FOR_PATHS} dice. Ask for zero_probability, which needs no list."
            )
        between = range(self.dice - 1, 0, -1)
        return ((self.dice, *stops, 0) for n in range(self.dice) for stops in combinations(between, n))

    def path_probability(self, path: Iterable[int]) -> Fraction:
        """The chance of following a path: the product of its steps. A repeated number is a scoring roll.

        >>> PsychoDice().path_probability((5, 3, 0))
        Fraction(80, 6561)
        """
        nodes = list(islice(path, limits.MAX_DICE + 1)) if isinstance(path, Iterable) else []
        if not 1 <= len(nodes) <= limits.MAX_DICE:
            raise DiceError(
                f"A path lists the dice in hand, up to {limits.MAX_DICE:,} times, such as (5, 3, 0), "
                f"not {checks.quoted(path)}."
            )
        nodes = [checks.whole_number(node, "Each number in a path", 0, self.dice) for node in nodes]
        limits.check_digits(sum(nodes) * limits.digits_in(self.sides))
        return printable.ratio(prod((self.step(*edge) for edge in pairwise(nodes)), start=Fraction(1)))

    @cached_property
    def zero_probability(self) -> Fraction:
        """The chance that a turn scores nothing, because every roll shows a bullet."""
        if self.dice <= limits.SMALL_HAND:
            return Fraction(zero_turn(self.dice, self._bullet))
        return chains.chance_of_no_loop(self.dice, self.sides, self.bullets)

    @cached_property
    def expected_rolls(self) -> Fraction:
        """The mean number of rolls in a turn.

        >>> PsychoDice(dice=1).expected_rolls
        Fraction(3, 1)
        """
        return chains.mean_gain(self.dice, self.sides, self.bullets, gain=lambda n: self.sides**n)

    def expected_score(self, faces: Iterable[int] | None = None, bonus: Bonus | None = None) -> Fraction:
        """The mean score of a turn, when a roll with no bullet scores its total plus any bonus.

        ``faces`` are the numbers on the sides that are not bullets. They default to those of the
        traditional game Drop Dead (1, 3, 4 and 6) on a six-sided die with two bullets, and to 1, 2, 3 and
        so on for any other die. ``bonus`` takes a roll's faces in ascending order and returns extra points.

        >>> PsychoDice().expected_score()
        Fraction(837242, 52117)
        """
        scoring = Scoring(self.sides, self.bullets, faces, bonus)
        limits.check_steps(scoring.steps(self.dice), "Adding up every bonus", "Use fewer dice or sides.")
        return chains.mean_gain(self.dice, self.sides, self.bullets, gain=scoring.all_scores)

    def ends_within(self, rolls: int) -> Fraction:
        """The chance that a turn lasts this many rolls or fewer.

        Each die is rolled until its first bullet, whatever the others do. So the turn is over when every
        die, independently, has failed to dodge a bullet that many times.

        >>> PsychoDice().ends_within(1)
        Fraction(1, 243)
        """
        rolls = checks.whole_number(rolls, "The number of rolls", 0, limits.MAX_DICE)
        limits.check_digits(rolls * self.dice * limits.digits_in(self.sides))
        return printable.ratio((1 - (1 - self._bullet) ** rolls) ** self.dice)

    def length_probability(self, rolls: int) -> Fraction:
        """The chance that a turn lasts exactly this many rolls."""
        return printable.ratio(self.ends_within(rolls) - self.ends_within(max(rolls - 1, 0)))

    def play(self, seed: Seed = None, faces: Iterable[int] | None = None, bonus: Bonus | None = None) -> Turn:
        """Simulate one turn, scored as in :meth:`expected_score`.

        The result has ``rolls`` (the faces of each roll, with ``None`` for a bullet), ``scores`` (one for
        each roll), ``score``, ``path`` and ``is_zero``.

        >>> PsychoDice(dice=2).play(seed=1).rolls
        [(3, None), (1,), (4,), (1,), (6,), (6,), (6,), (None,)]
        """
        return self.simulate(1, seed, faces, bonus)[0]

    def simulate(
        self, turns: int, seed: Seed = None, faces: Iterable[int] | None = None, bonus: Bonus | None = None
    ) -> list[Turn]:
        """Simulate many turns, each as in :meth:`play`. The same seed always gives the same turns."""
        turns = checks.whole_number(turns, "The number of turns", 0, limits.MAX_OUTCOMES)
        life = self.sides / self.bullets  # the mean number of times that one die is rolled
        steps = turns * (30 + life * (4 * self.dice + 15 * self.dice.bit_length()))
        limits.check_steps(steps, f"Playing {turns:,} turns", "Play fewer, or use fewer dice.")
        scoring, roll_die = Scoring(self.sides, self.bullets, faces, bonus), roller(seed)
        return [scoring.play(self.dice, roll_die) for _ in range(turns)]

    @property
    def _bullet(self) -> Fraction:
        return Fraction(self.bullets, self.sides)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A PsychoDice cannot be changed. Make a new one.")
