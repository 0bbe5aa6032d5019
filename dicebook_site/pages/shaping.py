"""Give a chapter the shape of a book's: an opening spread, lessons, and a summary for each."""

import re

from docutils import nodes

#: A Markdown cell with one of these tags opens a section, which gets the class `db-TAG`.
SECTION_TAGS = ("lesson", "further", "summary")
_MARKER = re.compile(rf"<!-- db-({'|'.join(SECTION_TAGS)}) -->")
_HUES = 6  # in static/book-0-look.css


def hue(place: int) -> str:
    """The class that gives its colour to the notebook in this place."""
    return f"db-hue-{place % _HUES}"


def shape(doctree: nodes.document, place: int) -> None:
    """`place` is the chapter's among the notebooks."""
    chapter = doctree.next_node(nodes.section)
    if chapter is None:
        return
    chapter["classes"] += [hue(place)]
    _set_apart(chapter, r"(\d+)(\.) ", "db-numeral")
    parts = []
    for marker in list(doctree.findall(nodes.raw)):
        if (found := _MARKER.match(marker.astext())) and isinstance(section := marker.parent, nodes.section):
            section["classes"].append(f"db-{found[1]}")
            section.remove(marker)
            if found[1] != "summary":
                _set_apart(section, r"([^:]+)(:) ", "db-kicker")
                parts.append(section)
    _gather_opening(chapter, parts)


def _set_apart(section: nodes.section, pattern: str, name: str) -> None:
    """Put the start of a title in a span of its own, with its stop in another."""
    title = section[0]
    if isinstance(title, nodes.title) and (found := re.match(pattern, first := title[0].astext())):
        stop = nodes.inline("", found[2], classes=["db-punctuation"])
        title[:1] = [nodes.inline("", found[1], stop, classes=[name]), nodes.Text(first[found.end() - 1 :])]


def _gather_opening(chapter: nodes.section, parts: list[nodes.section]) -> None:
    """The words above the `cover` picture go beside it, and links to the lessons go under both."""
    for end, cell in enumerate(chapter.children):
        if isinstance(cell, nodes.raw | nodes.section):
            return  # a fold or a heading comes first, so the picture does not open the chapter
        if isinstance(cell, nodes.container) and "tag_cover" in cell["classes"]:
            words = nodes.container("", *chapter[1:end], classes=["db-opening-words"])
            opening = nodes.container("", words, cell, classes=["db-opening"])
            if len(parts) > 2:
                opening += nodes.bullet_list("", *map(_link_to, parts), classes=["db-lessons"])
            chapter[1 : end + 1] = [opening]
            chapter["classes"].append("db-has-opening")
            return


def _link_to(section: nodes.section) -> nodes.list_item:
    words = (each.deepcopy() for each in section[0].children)
    return nodes.list_item(
        "", nodes.paragraph("", "", nodes.reference("", "", *words, refid=section["ids"][0]))
    )
