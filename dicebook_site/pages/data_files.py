"""Data that a page fetches when it needs it; see `loadData` in web/src/page/load.ts."""

import gzip
import hashlib
import json
from base64 import b64encode
from pathlib import Path


def write_data(data: object, static: Path) -> str:
    """Write JSON under a name that changes with it, and return its path below `static`.

    It goes in a script, since a page that is opened as a file may fetch nothing else.
    """
    packed = gzip.compress(json.dumps(data, separators=(",", ":")).encode(), mtime=0)
    path = f"live/data/{hashlib.sha256(packed).hexdigest()[:16]}.js"
    (static / path).parent.mkdir(parents=True, exist_ok=True)
    (static / path).write_bytes(b'document.currentScript.dataset.packed="%s"' % b64encode(packed))
    return path
