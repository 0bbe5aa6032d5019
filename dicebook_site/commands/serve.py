"""`dicebook serve`: the built site, for this computer only."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from dicebook import DiceError
from dicebook_site.copies.locations import SITE, book_around, command


class _Handler(SimpleHTTPRequestHandler):
    # Windows can be set up to call scripts text/plain, which a browser will not run as a module.
    extensions_map = {".js": "text/javascript"}  # noqa: RUF012

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # show a rebuilt page at once
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    # Elsewhere this frees a port as soon as its server stops. On Windows it would share a busy one.
    allow_reuse_address = sys.platform != "win32"


def serve(folder: Path, port: int | None) -> None:
    """Serve until interrupted."""
    folder = book_around(folder) or folder
    site = (folder / SITE).absolute()
    if not (site / "index.html").is_file():
        raise DiceError(f"there is no built site in {site}. First run: {command('build', folder)}")
    handler = partial(_Handler, directory=str(site))
    try:
        server = _Server(("127.0.0.1", 8000 if port is None else port), handler)
    except (OSError, OverflowError) as error:
        if port is not None:
            raise DiceError(f"cannot use port {port} ({error}). Try another, or leave --port out") from None
        server = _Server(("127.0.0.1", 0), handler)
    with server:
        print(f"The book is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        server.serve_forever()
