"""The subcommands. Each module has `register(commands)`, and sets `run` on the parsers it adds."""

import argparse
from typing import Any, TypeAlias

Commands: TypeAlias = "argparse._SubParsersAction[Any]"
