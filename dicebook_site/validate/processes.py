"""Run Python in another process, and leave nothing running after Ctrl+C."""

import asyncio
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from subprocess import PIPE, STDOUT
from types import FrameType

import psutil


async def run_module(name: str, arguments: list[str]) -> str:
    """Return what it printed. If cancelled, end it and all it started, which Ctrl+C may not reach."""
    command = [sys.executable, "-X", "utf8", "-m", name, *arguments]
    run = await asyncio.create_subprocess_exec(*command, stdout=PIPE, stderr=STDOUT)
    try:
        return (await run.communicate())[0].decode(errors="replace")
    finally:
        if run.returncode is None:
            _end_with_children(run.pid)
            await run.communicate()


@contextmanager
def one_interrupt() -> Iterator[None]:
    """Ignore every Ctrl+C after the first, since a second would cut short the clearing up."""
    handler = signal.getsignal(signal.SIGINT)

    def first(number: int, frame: FrameType | None) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        if callable(handler):
            handler(number, frame)

    signal.signal(signal.SIGINT, first)
    try:
        yield
    finally:
        if signal.getsignal(signal.SIGINT) is first:
            signal.signal(signal.SIGINT, handler)


def _end_with_children(pid: int) -> None:
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(pid)
        process.suspend()  # so that it starts no more
        for child in process.children():
            _end_with_children(child.pid)
        process.kill()
