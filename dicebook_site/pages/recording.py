"""Record the states of an explorer that lie nearest its opening one; see web/src/page/panels/recording.ts."""

import json
import zlib
from collections.abc import Iterator
from typing import Any

from dicebook.classroom.explorers.frame import Explorer
from dicebook.classroom.explorers.rolling import Rolling
from dicebook.classroom.panel import State
from dicebook_site.pages.rolling import for_the_page

_BUDGET = 90_000  # bytes of gzipped pictures; the moves between them add a little
_MOST_STATES = 150  # pictures that are much alike gzip to almost nothing, but the page must still read them


def record(explorer: Explorer) -> dict[str, Any]:
    """Every state one move from the start, and then as many more as the budget allows."""
    packer, size = zlib.compressobj(), 0
    states: list[dict[str, Any]] = []
    for state, moves_away in _nearest_first(explorer):
        html = explorer.html(state)
        size += len(packer.compress(html.encode()) + packer.flush(zlib.Z_SYNC_FLUSH))
        if (size > _BUDGET or len(states) >= _MOST_STATES) and moves_away > 1:
            break
        states.append({"state": state, "html": html})
    places = {json.dumps(each["state"]): place for place, each in enumerate(states)}
    for each in states:
        ends = ((move, places.get(json.dumps(end))) for move, end in _moves(explorer, each["state"]))
        each["moves"] = [[*move, place] for move, place in ends if place is not None]
    plain = {name for name, _ in explorer.moves(explorer.start())} - {*explorer.actions, *explorer.rolls}
    dice = for_the_page(explorer) if isinstance(explorer, Rolling) else None
    return {"states": states, "plain": sorted(plain), "rolling": list(explorer.rolls), "dice": dice}


def _moves(explorer: Explorer, state: State) -> Iterator[tuple[tuple[str, Any], State]]:
    return ((move, explorer.before_rolling(state, *move)) for move in explorer.moves(state))


def _nearest_first(explorer: Explorer) -> Iterator[tuple[State, int]]:
    """Each state that can be reached without luck, and in how many moves."""
    found = [(explorer.start(), 0)]
    seen = {json.dumps(explorer.start())}
    for state, moves_away in found:
        yield state, moves_away
        for _, end in _moves(explorer, state):
            if (key := json.dumps(end)) not in seen:
                seen.add(key)
                found.append((end, moves_away + 1))
