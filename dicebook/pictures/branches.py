"""A tree diagram of probabilities, or a frequency tree of counts."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from dicebook.errors import DiceError
from dicebook.pictures.arguments import check_list
from dicebook.pictures.canvas import WIDTH, box, disc, heading, opening, path, through
from dicebook.pictures.diagram import BOX_WIDTH, Diagram, Entry, Layout, diagram, widest, wrapped
from dicebook.pictures.palette import INK, MAIN, MARK, QUIET, paint, pen

_DEEPEST, _ROW = 3, 60


class _Node(NamedTuple):
    route: tuple[str, ...]
    label: str
    result: str | None  # None unless the path ends here
    row: float


def tree(
    branches: Sequence[Sequence[Any]],
    *,
    title: str = "",
    stages: Sequence[str] = (),
    highlight: Collection[Sequence[str]] = (),
    total: object = None,
) -> Diagram:
    """A tree, up to three branches deep. A branch is `(name, label)`, and may have a third item:
    the list of branches that follow it, or the result to write at the end of its path.

    :param stages: a heading for each level, and then one for the results.
    :param highlight: the paths that stand out, each a list of names.
    :param total: the count at the root. It makes this a frequency tree, whose labels are counts.

    >>> tree([("Six", "1/6", [("Six", "1/6", "1/36"), ("Other", "5/6")]), ("Other", "5/6")])
    A tree diagram.
    Six: 1/6
    Six, then Six: 1/6
    Result of Six, then Six: 1/36
    Six, then Other: 5/6
    Other: 5/6
    """
    check_list(stages, "stages", '["First die", "Second die"]')
    check_list(highlight, "highlight", '[("Six", "Six")]')
    nodes = list(_nodes(branches, (), 0))
    rows = {node.route: node.row for node in nodes}
    if any(not isinstance(each, list | tuple) or tuple(each) not in rows for each in highlight):
        raise DiceError(f"Each highlighted path lists names on the tree, as in [{nodes[-1].route}].")
    lit = {tuple(each[: end + 1]) for each in highlight for end in range(len(each))}
    firsts = [node.row for node in nodes if len(node.route) == 1]
    rows[()] = (firsts[0] + firsts[-1]) / 2
    is_counts, depth = total is not None, max(map(len, rows))

    # Across: the root, then a slope and a node for each level, then the results.
    results = widest((node.result or "" for node in nodes), 116 if depth < _DEEPEST else 64)
    results = results and max(results, BOX_WIDTH, widest(stages[depth:], 76)) + 14
    wide = [BOX_WIDTH + 4.0 if is_counts else 8.0]
    for level in range(1, depth + 1):
        names = (route[-1] for route in rows if len(route) == level)
        wide.append(wide[0] if is_counts else widest(names, 70 if depth < _DEEPEST else 50) * 1.12 + 12)
    slope = min(150, (WIDTH - 4 - results - sum(wide)) / depth)
    margin = (WIDTH - results - sum(wide) - slope * depth) / 2
    xs = [margin + sum(wide[:level]) + level * slope + wide[level] / 2 for level in range(depth + 1)]
    x_result = WIDTH - margin - results / 2 + 2

    top_line, top = heading(title) if title else ("", 0)
    shapes = [top_line]
    columns = [(x - slope / 2, slope + each - 6) for x, each in zip(xs[1:], wide[1:], strict=True)]
    for (x, room), stage in zip([*columns, (x_result, results - 12)], stages, strict=False):
        shapes.append(f'<g opacity=".8" font-style="italic">{wrapped(x, top + 17, stage, room)}</g>')
    top += 58 if stages else 30

    def oval(x: float, y: float, colour: str) -> str:
        return box(x - BOX_WIDTH / 2, y - 16, BOX_WIDTH, 32, paint(colour, colour, 1.5, 0.14), 9, "node")

    root = xs[0], top + rows[()] * _ROW
    shapes.append(oval(*root, MAIN) if is_counts else disc(root[0] + 4, root[1], 3.5, paint(INK)))
    entries = [Entry("Total", str(total), *root)] if is_counts else []
    for route, label, result, row in nodes:
        level, is_lit, name = len(route), route in lit, ", then ".join(route)
        x0, y0 = xs[level - 1] + wide[level - 1] / 2, top + rows[route[:-1]] * _ROW
        x, y = xs[level], top + row * _ROW
        style = pen(MARK, 4.5) if is_lit else pen(QUIET, 2)
        shapes.append(path(through([(x0, y0), (x0 + slope, y)]), style, "marked-edge" if is_lit else "edge"))
        # A label goes on the outer side of its branch, and further along where the branches are crowded.
        along = 0.5 if sum(len(each) == level and each[:-1] == route[:-1] for each in rows) < 3 else 0.68
        side, steep = (1 if y > y0 else -1), abs(y - y0) / slope
        at = x0 + along * slope, y0 + along * (y - y0)
        if is_counts:
            clear = side * (12 + steep * widest([route[-1]], slope - 8) / 2.4)
            shapes += [wrapped(at[0], at[1] + clear, route[-1], slope, bold=is_lit)]
            shapes += [oval(x, y, MARK if is_lit and result is not None else MAIN)]
            entries.append(Entry(name, label, x, y, is_lit))
        else:
            shapes.append(wrapped(x, y, route[-1], wide[level] - 16, bold=is_lit, part="name"))
            clear, lift = side * (12 + steep * 14), side * min(6 + steep * 16, 14)
            entries.append(Entry(name, label, at[0], at[1] + clear, is_lit, lift=lift))
        if result:
            if level < depth:
                leader = [(x + wide[level] / 2 + 2, y), (x_result - results / 2, y)]
                shapes.append(path(through(leader), pen(QUIET, 1.5, 0.8, "1 6")))
            entries.append(Entry(f"Result of {name}", result, x_result, y, is_lit, results - 14))
    about = opening(title) + ("A frequency tree." if is_counts else "A tree diagram.")
    if stages:
        about += f" Columns: {', '.join(stages)}."
    if highlight:
        about += f" Highlighted: {'; '.join(', then '.join(each) for each in highlight)}."
    return diagram(Layout(about, shapes, entries, top + max(rows.values()) * _ROW + 32))


def _nodes(branches: object, before: tuple[str, ...], row: float) -> Iterator[_Node]:
    """Each node, before those that follow it. The ends take one row each, from `row` down."""
    if not isinstance(branches, list | tuple) or not branches:
        raise DiceError('Give the branches as a list, as in [("Six", "1/6"), ("Other", "5/6")].')
    if len(before) == _DEEPEST:
        raise DiceError(f"There is room for a tree {_DEEPEST} branches deep, and no more.")
    for branch in branches:
        if not isinstance(branch, list | tuple) or not 2 <= len(branch) <= 3:
            raise DiceError(f"A branch is (name, label) or (name, label, what follows), not {branch!r:.60}.")
        name, label, rest = (*branch, "")[:3]
        route = (*before, str(name))
        if isinstance(rest, list | tuple):
            after = list(_nodes(rest, route, row))
            nearest = [each.row for each in after if len(each.route) == len(route) + 1]
            yield from [_Node(route, str(label), None, (nearest[0] + nearest[-1]) / 2), *after]
            row = after[-1].row + 1.25  # room for a box on each of two neighbouring branches
        else:
            yield _Node(route, str(label), str(rest), row)
            row += 1
