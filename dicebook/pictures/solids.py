"""The six usual dice as solids, worked out from their corners."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import atan2, cos, hypot, pi, sin, sqrt

from dicebook.errors import DiceError
from dicebook.pictures.arguments import check_list
from dicebook.pictures.canvas import (
    TYPE,
    WIDTH,
    Picture,
    group,
    heading,
    opening,
    path,
    picture,
    text,
    through,
)
from dicebook.pictures.palette import MAIN, MARK, paint

Vector = tuple[float, ...]

# Each die's faces, its name, and how it is held: a spin about its front face, a turn to the side and a tip
# forward, in radians.
_DICE = {
    4: ("triangles", "tetrahedron", (0, 0.62, 0.05)),
    6: ("squares", "cube", (pi / 4, 0.45, 0.38)),
    8: ("triangles", "octahedron", (0, 0.2, 0.05)),
    10: ("kites", "not Platonic", (0, 0.1, -0.22)),
    12: ("pentagons", "dodecahedron", (0, 0.14, 0.1)),
    20: ("triangles", "icosahedron", (0, 0.1, 0.06)),
}
SIDES = tuple(_DICE)


def dice_shapes(*, title: str = "Six fair dice", sides: Sequence[int] = (4, 6, 8, 10, 12, 20)) -> Picture:
    """Dice with these numbers of sides, as solids. The d10 stands out, as the one that is not Platonic."""
    check_list(sides, "sides", "[6, 12]")
    if not sides or not all(isinstance(each, int) and each in _DICE for each in sides):
        raise DiceError("The dice that can be drawn have 4, 6, 8, 10, 12 or 20 sides, as in sides=[6, 12].")
    top_line, top = heading(title)
    shapes, words = [top_line], []
    for at, each in enumerate(sides):
        faces, name, _ = _DICE[each]
        x, y = (at % 3 + 0.5) * WIDTH / min(len(sides), 3), top + 60 + at // 3 * 162
        shapes.append(group(solid(each, x, y, each, MARK if each == 10 else MAIN), "solid"))
        shapes.append(text(x, y + 66, f"{each} {faces}", bold=True))
        shapes.append(text(x, y + 85, name, style="opacity:.8"))
        words.append(f"d{each}: {each} {faces} ({name})")
    return picture(shapes, y + 100, f"{opening(title)}{'; '.join(words)}.")


def corners(sides: int) -> list[Vector]:
    """The corners of the die with this many sides, centred on the origin."""
    golden = (1 + sqrt(5)) / 2
    cube: list[Vector] = list(product((-1, 1), repeat=3))

    def turned(a: float, b: float) -> list[Vector]:
        points = {(0, a * one, b * other) for one, other in product((-1, 1), repeat=2)}
        return [point[n:] + point[:n] for point in sorted(points) for n in range(3)]

    # A kite is flat only when the zigzag round the middle is this fraction of the height.
    zigzag = (1 - cos(pi / 5)) / (1 + cos(pi / 5))
    waist = [(cos(n * pi / 5), sin(n * pi / 5), 1.08 * zigzag * (-1) ** n) for n in range(10)]
    solids: dict[int, list[Vector]] = {
        4: [(x, y, z) for x, y, z in cube if x * y * z > 0],
        6: cube,
        8: turned(0, 1),
        10: [(0, 0, 1.08), (0, 0, -1.08), *waist],
        12: cube + turned(1 / golden, golden),
        20: turned(1, golden),
    }
    return solids[sides]


def faces_of(points: Sequence[Vector]) -> dict[tuple[int, ...], Vector]:
    """The faces of a solid: which corners each has, and the way that it points."""
    found = {}
    for a, b, c in combinations(points, 3):
        normal = _unit(_cross(_minus(b, a), _minus(c, a)))
        if _dot(normal, a) < 0:
            normal = _minus((0, 0, 0), normal)
        above = [_dot(normal, point) - _dot(normal, a) for point in points]
        if max(above) < 1e-9:
            found[tuple(at for at, height in enumerate(above) if height > -1e-9)] = normal
    return found


def solid(sides: int, x: float, y: float, shows: int, colour: str, size: float = 100) -> Iterator[str]:
    """One die centred on (x, y), with a number on its front face."""
    spin, turn, tip = _DICE[sides][2]
    points = corners(sides)
    faces = faces_of(points)
    front, forward = next(iter(faces.items()))
    up = _unit(_cross(_cross(forward, points[front[0]]), forward))
    frame = _cross(up, forward), up, forward

    def posed(point: Vector) -> Vector:
        a, b, c = (_dot(point, axis) for axis in frame)
        a, b = a * cos(spin) - b * sin(spin), a * sin(spin) + b * cos(spin)
        a, c = a * cos(turn) - c * sin(turn), a * sin(turn) + c * cos(turn)
        return a, b * cos(tip) - c * sin(tip), b * sin(tip) + c * cos(tip)

    xs, ys, _ = zip(*map(posed, points), strict=True)
    scale = size * (0.9 if sides == 6 else 1) / max(max(xs) - min(xs), max(ys) - min(ys))
    x, y = x - scale * (max(xs) + min(xs)) / 2, y + scale * (max(ys) + min(ys)) / 2
    for members, normal in faces.items():
        if posed(normal)[2] <= 0.01:
            continue
        outline = [(x + scale * xs[at], y - scale * ys[at]) for at in members]
        mid_x, mid_y = (sum(each) / len(outline) for each in zip(*outline, strict=True))
        steps = through(p for _, p in sorted((atan2(p[1] - mid_y, p[0] - mid_x), p) for p in outline)) + "z"
        light = _dot(_minus(posed(normal), posed(forward)), (-0.3, 0.38, 0.1))
        yield path(steps, paint(colour), "face")
        shade = "#fff" if light > 0 else "#012"
        yield path(steps, paint(shade, "#fff", 1.2, min(abs(light), 0.5), "stroke-opacity:.75"))
        if members == front:
            type_size = max(TYPE, size * (0.18 if sides == 20 else 0.24))
            yield text(mid_x, mid_y, str(shows), bold=True, size=type_size, style="fill:#fff")


def _dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def _minus(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def _cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def _unit(a: Vector) -> Vector:
    return tuple(each / hypot(*a) for each in a)
