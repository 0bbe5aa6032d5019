"""A plain static server on loopback that shows a site under a sub-path, and can be made to misbehave."""

import gzip
import re
import threading
import time
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PREFIX = "/course/dice/"
_PACKET = 4096
_COMPRESSED = (".html", ".css", ".js", ".mjs", ".json", ".ipynb", ".svg", ".wasm")


@cache
def gzipped(content):
    return gzip.compress(content, 6, mtime=0)


class Line:
    """One pipe that all requests share, a packet at a time, with a delay before each answer."""

    def __init__(self, bits_per_second, delay):
        self.rate, self.delay = bits_per_second / 8, delay
        self._free_at, self._lock = 0, threading.Lock()

    def carry(self, size):
        with self._lock:
            self._free_at = arrival = max(self._free_at, time.monotonic() - 0.005) + size / self.rate
        time.sleep(max(0, arrival - time.monotonic()))


class Server:
    def __init__(self, site):
        self.site = site
        self.beside = {}  # other sites on this host, by prefix
        self.cut_short = None  # send only half of any file whose path ends with this
        self.held = None  # keep back any file whose path ends with this, for as long as it is set
        self.down = False  # hang up on every request
        self.refused = {}  # the status of a block page to send, for any file whose path ends with the key
        self.drops_html = False  # redirect x.html to x, as Cloudflare Pages does
        self.line = None
        self.compresses = False
        self.headers = {}
        self.asked = []
        self.sent = 0
        owner = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                owner.asked.append(self.path)
                time.sleep(owner.line.delay if owner.line else 0)
                while owner.held and self.path.endswith(owner.held):
                    time.sleep(0.05)
                if owner.down:
                    return
                path, mark, query = self.path.partition("?")
                status = next((owner.refused[end] for end in owner.refused if path.endswith(end)), None)
                if status:
                    self.refuse(status)
                elif owner.drops_html and path.endswith(".html"):
                    self.send_response(308)
                    self.send_header("Location", re.sub(r"((?<=/)index)?\.html$", "", path) + mark + query)
                    self.end_headers()
                else:
                    super().do_GET()

            def refuse(self, status):
                """The browser may store this, and a later "not modified" would then bring it back."""
                self.send_response(status)
                self.send_header("Content-Type", "text/html")
                self.send_header("Cache-Control", "max-age=3600")
                self.send_header("Last-Modified", self.date_time_string())
                self.end_headers()
                self.wfile.write(b"<p>Blocked by the filter")

            def translate_path(self, path):
                sites = owner.beside | {PREFIX: owner.site}
                prefix = next((each for each in sites if path.startswith(each)), None)
                self.directory = str(sites.get(prefix, owner.site))
                file = super().translate_path(path.removeprefix(prefix[:-1]) if prefix else "/none")
                return f"{file}.html" if owner.drops_html and Path(f"{file}.html").is_file() else file

            def is_compressed(self):
                file = Path(self.translate_path(self.path))
                return owner.compresses and file.suffix in _COMPRESSED and file.is_file()

            def send_header(self, name, value):
                if name == "Content-Length" and self.is_compressed():
                    super().send_header("Content-Encoding", "gzip")
                    value = len(gzipped(Path(self.translate_path(self.path)).read_bytes()))
                super().send_header(name, value)

            def end_headers(self):
                for header in owner.headers.items():
                    self.send_header(*header)
                super().end_headers()

            def copyfile(self, source, target):
                content = gzipped(source.read()) if self.is_compressed() else source.read()
                if owner.cut_short and self.path.endswith(owner.cut_short):
                    content = content[: len(content) // 2]
                size = _PACKET if owner.line else len(content) + 1
                for packet in (content[start : start + size] for start in range(0, len(content), size)):
                    if owner.line:
                        owner.line.carry(len(packet))
                    target.write(packet)
                    owner.sent += len(packet)

            def log_message(self, *_):
                pass

        class Listener(ThreadingHTTPServer):
            request_queue_size = 64

            def handle_error(self, *_):
                """A browser may hang up at any time."""

        self._server = Listener(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.address = self.origin + PREFIX
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def was_asked_for(self, name):
        return any(path.endswith(name) for path in self.asked)

    def close(self):
        self.held = None
        self._server.shutdown()
        self._server.server_close()
