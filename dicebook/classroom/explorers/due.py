"""What a die does after a run of misses."""

from dicebook import die
from dicebook.classroom.explorers.frame import Explorer, Luck, Values, View
from dicebook.classroom.parts import button, slider
from dicebook.pictures import Picture, bars, chance

_ROLLS, _FIRST_SEED = 3000, 6


def explore_due(misses: int = 5, *, seed: int | None = None) -> Explorer:
    """Roll a die 3,000 times, and count the faces that follow this many rolls with no six.

    Everyone starts from the same experiment. After that each reader's rolls differ, unless you give ``seed``.
    """

    def repeat(values: Values, luck: Luck) -> Values:
        counts = _faces_after(values["misses"], die(6).sample(_ROLLS, seed=luck()))
        pooled = [old + new for old, new in zip(values["pooled"], counts, strict=True)]
        return {"latest": counts, "pooled": pooled, "experiments": values["experiments"] + 1}

    def first(values: Values) -> Values:
        return repeat(values | {"pooled": [0] * 6, "experiments": 0}, lambda: _FIRST_SEED)

    def draw(misses: int, latest: list[int], pooled: list[int], experiments: int) -> View:
        says = f"After {misses} misses in a row, a six followed in {chance(latest[5], sum(latest))} of cases."
        if experiments > 1:
            says += f" Over all {experiments:,} experiments it is {chance(pooled[5], sum(pooled))}."
        charts = [_chart(latest, f"Simulated experiment {experiments:,}"), _chart(pooled, "All so far")]
        return View(charts, f"{says} The dashes show {chance(1, 6)}.")

    controls = [slider("misses", "Misses in a row", 2, 10, misses), button("repeat", "Repeat", "db-main")]
    return Explorer(
        "What follows a run of misses?",
        draw,
        controls,
        memory=first({"misses": misses}),
        actions={"misses": first},
        rolls={"repeat": repeat},
        seed=seed,
    )


def _faces_after(misses: int, rolls: list[int]) -> list[int]:
    """How often each face came straight after at least this many rolls with no six."""
    counts, run = [0] * 6, 0
    for face in rolls:
        if run >= misses:
            counts[face - 1] += 1
        run = 0 if face == 6 else run + 1
    return counts


def _chart(counts: list[int], title: str) -> Picture:
    return bars(
        dict(enumerate(counts, 1)),
        title=title,
        x_label="Next roll",
        y_label="Relative frequency",
        highlight=[6],
        out_of=sum(counts),
        theory=dict.fromkeys(range(1, 7), sum(counts) / 6),
    )
