"""Two records of one tally, as one. The twin of web/src/page/work/merge_tallies.ts."""

import re
from typing import Any, TypeAlias

Group: TypeAlias = dict[str, Any]


def merge_tallies(older: Any, newer: Any) -> tuple[Any, list[str]]:
    """Every group of both, and the names of those whose older counts gave way to different ones."""
    if older is None or newer is None or older == newer:
        return older if newer is None else newer, []
    before, after = _groups(older), _groups(newer)
    if before is None or after is None or older.get("roll") != newer.get("roll"):
        return newer, [""]

    def renamed(group: Group) -> Group | None:
        """A group may have been given a name of its own since."""
        was_unnamed = re.fullmatch(r"Group \d+", group["name"])
        for each in after:
            if (
                not _namesake(before, each)
                and not _excess(group, each)
                and (was_unnamed or not _excess(each, group))
            ):
                return each
        return None

    groups, dropped = list(after), []
    for group in filter(_excess, before):
        twin = _namesake(after, group) or renamed(group)
        if not twin:
            groups.append(group)
        elif not _excess(group, twin):
            continue
        # Fewer rolls of several totals are an earlier stage. Fewer of just one are a correction.
        elif not _excess(twin) or (not _excess(twin, group) and _excess(group, twin) > 1):
            groups[after.index(twin)] = group
        else:
            dropped.append(group["name"])
    return newer | ({"groups": groups} if "groups" in newer else groups[0]["counts"]), dropped


def _groups(saved: Any) -> list[Group] | None:
    """A score sheet is one group with no name. Anything damaged, or of a later version, has none."""
    if not isinstance(saved, dict) or saved.get("version") != 1:
        return None
    sheet = {"name": "", "counts": {key: saved.get(key) for key in ("zero", "scored")}}
    groups = saved.get("groups", [sheet])
    return groups if isinstance(groups, list) and all(map(_is_group, groups)) else None


def _is_group(value: Any) -> bool:
    if not isinstance(value, dict) or not isinstance(value.get("name"), str):
        return False
    return isinstance(value.get("counts"), dict) and all(type(n) is int for n in value["counts"].values())


def _excess(one: Group, other: Group | None = None) -> int:
    """For how many totals `one` has more rolls than `other`."""
    counts = other["counts"] if other else {}
    return sum(count > counts.get(total, 0) for total, count in one["counts"].items())


def _namesake(groups: list[Group], group: Group) -> Group | None:
    return next((each for each in groups if each["name"].lower() == group["name"].lower()), None)
