"""Groups that arrive by code, and the question to ask when an arrival may be here already."""

from html import escape

from dicebook._text.wording import counted
from dicebook.classroom.parts import Html, Part, button, row
from dicebook.classroom.tally.codes import find_codes
from dicebook.classroom.tally.experiment import MOST_GROUPS, Experiment, Group, one_line
from dicebook.classroom.tally.groups import Groups
from dicebook.errors import DiceError

_LONGEST = 100_000


def with_codes(
    groups: Groups, code: str, chat: str, experiment: Experiment
) -> tuple[Groups, str, list[Group], dict[str, str]]:
    """The groups after some codes, what to say, the groups to ask about, and what stays in each box."""
    if len(code) + len(chat) > _LONGEST:
        raise DiceError(f"That is over {_LONGEST:,} characters. Paste just the part that holds the codes.")
    arrivals, left, says = [], {}, []
    for box, text in {"code": code, "chat": chat}.items():
        found, slips = find_codes(text, experiment)
        arrivals += found
        left[box] = ("\n" if box == "chat" else " ").join(slips) if found else text.strip() and text
        if left[box] and (slips or box == "code"):
            first = f"“{one_line((slips or [text])[0])}”"
            which = (
                f"{first} and {len(slips) - 1} more are not codes" if slips[1:] else f"{first} is not a code"
            )
            says.append(f"{which} for this tally. Check each character, and which dice were rolled.")
        elif left[box]:
            says.append("There is no code in that chat.")
    if not arrivals:
        raise DiceError(" ".join(says) or "Type a code first. Each group finds its own under its keys.")
    if len(arrivals) > MOST_GROUPS:
        raise DiceError(f"That has more than {MOST_GROUPS} codes, which is all that a tally holds.")
    before, held = groups, []
    for arrival in arrivals:  # one at a time, so that a code repeated in one chat is asked about too
        groups, _, unsure = groups.joined([arrival])
        held += unsure
    new = [each for each in groups.all if each.rolls and each not in before.all]
    added = new[0].name if len(new) == 1 else counted(len(new), "group")
    known = len(arrivals) - len(new) - len(held)
    rolls = counted(sum(each.rolls for each in new), "roll")
    done = f"Added {added}: {rolls}." if new else "Nothing was added."
    if known:
        done += f" {counted(known, 'group was', 'groups were')} here already."
    return groups, " ".join([done, *says]), held, left


def _asked(groups: Groups, held: list[Group]) -> list[Group]:
    """The groups in the next question: all whose names are taken, or else the first."""
    return [each for each in held if groups.clashes(each)] or held[:1]


def _corrected(groups: Groups, arrival: Group) -> Group | None:
    """The group that an arrival may correct under another name, or with none."""
    return None if groups.clashes(arrival) or groups.alike(arrival) else groups.close_to(arrival)


def question(groups: Groups, held: list[Group]) -> list[Part]:
    """What to ask about the groups that are held, if there are any."""
    if not held:
        return []
    first, *others = _asked(groups, held)
    name = first.name or "The new group"
    answers = [button("replace", "Replace"), button("keep-both", "Keep both"), button("skip", "Keep the old")]
    if groups.clashes(first):
        which = f"{name} and {counted(len(others), 'more group')} are" if others else f"{name} is"
        words = f"{which} here already, with other counts. Are the new counts a correction?"
    elif old := _corrected(groups, first):
        words = (
            f"{name} ({counted(first.rolls, 'roll')}) has almost the same counts as "
            f"{old.name} ({counted(old.rolls, 'roll')}). Is it a correction?"
        )
    else:
        twin = groups.alike(first) or Group("a group that was here", {})
        words = (
            f"{name} has just the same counts as {twin.name}. Is it a repeat, or did two groups get the same?"
        )
        answers = [button("skip", "It is a repeat"), button("count-again", "Count both")]
    return [Html("db-problem", escape(words), announced=True), row(answers)]


def answered(groups: Groups, held: list[Group], answer: str) -> tuple[Groups, str, list[Group]]:
    """The groups after an answer, what to say, and the groups that are still held."""
    asked = _asked(groups, held)
    rest = list(held)
    for arrival in asked:
        rest.remove(arrival)
        if answer == "replace" and (old := _corrected(groups, arrival)):
            groups = groups.added(arrival._replace(name=old.name), replace=True)
        elif answer != "skip":
            groups = groups.added(arrival, replace=answer == "replace")
    verb = {"skip": "Skipped", "replace": "Replaced"}.get(answer, "Added")
    return groups, f"{verb} {counted(len(asked), 'group')}.", rest
