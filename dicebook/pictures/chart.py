"""Bar charts of one distribution."""

from collections.abc import Collection, Mapping
from functools import partial

from dicebook._text.numbers import Number, percent
from dicebook.pictures import marks, values
from dicebook.pictures.arguments import check_list, check_text
from dicebook.pictures.axes import HEIGHT, Axes
from dicebook.pictures.canvas import Picture, group, heading, picture, width_of
from dicebook.pictures.heights import MANY, Heights, describe, in_figures, listing, tallest_of, worth_drawing


def bars(
    counts: Heights,
    *,
    title: str,
    x_label: str = "Total",
    y_label: str = "",
    highlight: Collection[int] = (),
    window: tuple[int, int] | None = None,
    out_of: int | None = None,
    theory: Heights | None = None,
    band: Mapping[int, tuple[Number, Number]] | None = None,
    curve: Heights | None = None,
    alt: str = "",
    landing: int | None = None,
    up_to: Number = 0,
) -> Picture:
    """A bar chart, with a bar for each outcome in ``counts``.

    :param y_label: the name of the heights: "Ways" if left out, or "Probability" with ``out_of``.
    :param highlight: the outcomes whose bars stand out.
    :param window: the first and last of a run of outcomes to put a frame round.
    :param out_of: show each height as a percentage of this many rolls.
    :param theory: a height to mark with a dash across each bar. The bars' own figures then go below the axis.
    :param band: a lowest and a highest height to shade behind each bar.
    :param curve: heights to join with a line. Like the two above, they are in the units of ``counts``.
    :param alt: what the chart shows, in place of the description that it writes for itself.
    :param landing: an outcome that has just come up. In a panel, it drops onto its bar.
    :param up_to: a height for the axis to reach, even if no bar does.

    >>> bars({1: 1, 2: 3, 3: 5, 4: 7}, title="The higher of two d4", highlight=[4])
    The higher of two d4
    Ways by total: 1: 1, 2: 3, 3: 5, [4: 7]
    """
    check_list(highlight, "highlight", "[7]")
    check_text(x_label=x_label, y_label=y_label)
    theory, band, curve, marked = theory or {}, band or {}, curve or {}, set(highlight)
    y_label = y_label or ("Probability" if out_of else "Ways")
    band_tops = {each: max(ends) for each, ends in band.items()}
    tallest = tallest_of([counts, *filter(None, [theory, curve, band_tops])])
    outcomes = worth_drawing(tallest, marked)
    note = " (thin tails left off)" if len(outcomes) < len(tallest) else ""
    show = partial(in_figures, out_of=out_of)
    top_line, top = heading(title)
    few = len(outcomes) <= MANY
    # With a band there are no figures, since they could be read as the band's height.
    words = {each: show(counts[each]) for each in outcomes if each in counts} if few and not band else {}
    lone = {each: words[each] for each in words if marked == {each}}
    peak = max(up_to, *tallest.values())
    axes = Axes(outcomes, peak, top + 44, out_of)
    # Figures go in a row under the axis if they could be read as a dash or a curve, or would cross a window.
    # With theory, the row keeps its room when no figure fits, so the axis stays still as rolls come in.
    is_cramped = window and not values.all_fit(axes, words)
    has_row = bool((theory and words) or (lone and (curve or is_cramped)))
    if has_row:
        axes = Axes(outcomes, peak, top + 44, out_of, has_row=True)
    # A share that is set against theory has room for any value, so nothing shifts as rolls come in.
    widest = percent(1) if theory and out_of else ""
    all_fit = not curve and values.all_fit(axes, words) and width_of(widest) <= axes.slot + 1
    if not all_fit:
        words = lone
    labels = [] if has_row else list(values.above(axes, words, counts))
    width = min(axes.slot * 0.82, 56)
    # Until a roll has landed, its bar stands as it did before.
    standing = counts if landing is None else {**counts, landing: max(counts.get(landing, 0) - 1, 0)}
    lit, is_ruled = marked - {landing}, has_row or not all_fit
    shapes = [top_line, group(axes.shapes(x_label + note, y_label, top + 11, marked, is_ruled, labels))]
    if window:
        shapes += marks.frame(axes, *window, top + 23)
    shapes += marks.ranges(axes, band)
    if few:
        shapes.append(group(marks.columns(axes, standing, lit, width * 0.7 if band else width)))
    else:
        shapes.append(group(marks.outline(axes, standing, lit)))
    if landing is not None and landing in axes.x:
        shapes += marks.arrival(axes, counts, landing, max(width, 2))
    shapes += marks.dashes(axes, theory, width)
    if has_row:
        shapes += values.in_a_row(axes, words, marked, widest)
    shapes += values.over_bars(axes, labels, counts, marked)
    shapes += marks.key(top + 11, bool(theory), bool(band))
    shapes += marks.curve(axes, curve)
    lines = [title, f"{y_label} by {x_label.lower()}: {listing(counts, show, marked)}"]
    if theory:
        lines.append(f"Theory: {listing(theory, show)}")
    if band:
        lines.append(f"Usual range: {listing(band, lambda ends: ' to '.join(map(show, ends)))}")
    return picture(shapes, HEIGHT, alt or describe(counts, title, show, marked), "\n".join(lines))
