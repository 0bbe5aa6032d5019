"""Compare two rolls, of which either may be too large for a table."""

from fractions import Fraction

from dicebook._fast import limits, planning
from dicebook._fast.plans import Plan
from dicebook._fast.sums import FairSum


def wins(a: Plan, b: Plan) -> int:
    """How many pairs of rolls have `a` strictly greater. Only the shorter table has to be made."""
    if a.lowest > b.highest or a.highest <= b.lowest:
        return a.size * b.size if a.lowest > b.highest else 0
    if isinstance(a, FairSum) and isinstance(b, FairSum):
        lead = planning.add(a, planning.scale(b, -1))
        if isinstance(lead, FairSum):
            return lead.size - lead.ways_at_most(0)
    short, long = (a, b) if a.rows <= b.rows else (b, a)
    each = 10 + limits.multiplying(a.digits, b.digits)
    if isinstance(long, FairSum) and long.why_too_large():
        each += long.formula_steps((long.lowest + long.highest) // 2)
    limits.check_steps(short.rows * each, "Comparing these rolls", "Use fewer dice or fewer sides.")
    if not long.why_too_large() and short.rows * limits.SMALL_STEPS > long.steps:
        _ = long.counts  # make the table now: for this many totals it is quicker than the formula
    if short is a:
        return a.wins(b)
    return sum(ways * (a.size - a.ways_at_most(total)) for total, ways in b.counts.items())


def same_odds(a: Plan, b: Plan) -> bool:
    """Whether every total has the same chance in both."""
    if (a.lowest, a.highest, a.rows) != (b.lowest, b.highest, b.rows):
        return False
    if isinstance(a, FairSum) and isinstance(b, FairSum):
        return a.groups == b.groups  # no two different handfuls of fair dice have the same polynomial
    up, down = Fraction(a.size, b.size).as_integer_ratio()
    if (isinstance(a, FairSum) and up > 1) or (isinstance(b, FairSum) and down > 1):
        return False  # the other roll would need less than one way to make its lowest total
    return all(ways * down == b.counts.get(total, 0) * up for total, ways in a.counts.items())
