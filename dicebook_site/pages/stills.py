"""An output in a form that a viewer shows without running or trusting the notebook.

Such a viewer drops styles, form controls and inline SVG, and JupyterLab refuses an SVG output too. It keeps
an `<img>` that holds the SVG in its address.
"""

import re
from base64 import b64encode
from html import escape

from nbformat import NotebookNode

from dicebook.pictures.canvas import WIDTH
from dicebook_site.validate.execute import WIDGET

_MARGIN = 8
_LABEL = r'<label class="db-{} [^>]*><span class="db-label">([^<]*)</span>'

# What becomes of the controls that `dicebook.classroom.as_html` writes, in order.
_CONTROLS = [
    (r"<label [^>]*db-unnumbered.*?</label>", ""),
    (_LABEL.format("slider") + r'<input [^>]*?value="([^"]*)".*?</label>', r"\1: <b>\2</b> &emsp;"),
    (_LABEL.format("menu") + r".*? selected>([^<]*).*?</label>", r"\1: <b>\2</b> &emsp;"),
    (r'<div [^>]*role="radiogroup"[^>]*>(.*?)</div>', r"<ul>\1</ul>"),
    (r"<label><input [^>]*>([^<]*)</label>", r"<li>\1</li>"),
    (r'<div class="db-share .*?</div>|<a download.*?</a>|<(label|button|style)\b.*?</\1>', ""),
    (r'<a href="#[^>]*>(.*?)</a>', r"\1"),
    (r'<div class="db-title">([^<]*)</div>', r"<p><b>\1</b> <i>(run the notebook to use this)</i></p>"),
    (r'<span class="db-level">([^<]*)</span>\s*<p>', r"<p><b>\1.</b> "),
]


def still_forms(output: NotebookNode) -> dict[str, str]:
    """The forms, by MIME type, to add to an output's text."""
    data, alt = output.data, output.metadata.get("alt", "")
    if "dicebook" in output.metadata:
        return {"text/html": _with_images(_without_controls(data["text/html"]))}
    if "text/html" in data:
        return {"text/html": _with_images(data["text/html"])}
    if "image/svg+xml" in data:
        return {"text/html": _image(re.sub(r"\s*\n\s*", " ", data["image/svg+xml"]).strip(), escape(alt))}
    if WIDGET in data:
        return {"text/html": "<p><i>Run the notebook to see the controls.</i></p>"}
    return {form: value for form, value in data.items() if form.startswith("image/")}


def _without_controls(html: str) -> str:
    html = re.sub(r'<div class="db-cells db-sides-(\d+)">(.*?)</div>', _grid, html)
    for control, still in _CONTROLS:
        html = re.sub(control, still, html, flags=re.DOTALL)
    return f"<blockquote>{html}</blockquote>"


def _grid(buttons: re.Match[str]) -> str:
    """A grid of rolls to pick from, as a table."""
    sides, cells = int(buttons[1]), re.findall(r">([^<]*)</button>", buttons[2])
    rows = ("</td><td>".join(cells[start : start + sides]) for start in range(0, len(cells), sides))
    return "<table>" + "".join(f"<tr><td>{row}</td></tr>" for row in rows) + "</table>"


def _with_images(html: str) -> str:
    """Each of the book's pictures as an image. It cannot follow the theme, so it has a white ground."""

    def on_white(picture: re.Match[str]) -> str:
        alt, height, settings, widest, shapes = picture.groups()
        view = f"{-_MARGIN} {-_MARGIN} {WIDTH + 2 * _MARGIN} {float(height) + 2 * _MARGIN:g}"
        return _image(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}" width="{widest}" {settings} '
            'style="background:#fff;color:#222a35;font-family:system-ui,sans-serif">'
            f'<style>[data-part="grip"]{{display:none}}</style>{shapes}</svg>',
            alt,
        )

    opening = r'<svg [^>]*aria-label="([^"]*)" viewBox="0 0 \d+ ([\d.]+)" width="100%" ([^>]*) style="'
    return re.sub(opening + r"[^>]*max-width:(\d+)px[^>]*>(.*?)</svg>", on_white, html, flags=re.DOTALL)


def _image(svg: str, alt: str) -> str:
    return f'<img alt="{alt}" src="data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}">'
