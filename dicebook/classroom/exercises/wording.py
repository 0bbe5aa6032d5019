"""The limits, word lists, patterns and messages of `wording.json`, which the page's marker loads too.

A pattern there must mean the same to JavaScript as to Python with `re.ASCII`, and cannot look behind.
"""

import json
from pathlib import Path
from typing import Any

WORDING: dict[str, Any] = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))
SAYS: dict[str, str] = WORDING["says"]
