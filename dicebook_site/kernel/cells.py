"""Answer the page's requests: run a cell, or pass a message to a widget."""

import builtins
import json
import os
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

import comm
import ipywidgets
from comm.base_comm import BaseComm

from dicebook.classroom import host
from dicebook.classroom.exercises.program import expect_answer
from dicebook_site.kernel import stand_in
from dicebook_site.kernel.channel import Channel, Post
from dicebook_site.kernel.panels import value_of
from dicebook_site.kernel.shell import Shell, Stream


class _PageHost(host.Host):
    has_styles = True

    def __init__(self, channel: Channel) -> None:
        super().__init__()
        self._channel = channel

    def save(self, shelf: host.Shelf, key: str, value: Any) -> None:
        super().save(shelf, key, value)
        self._channel.send("save", shelf=shelf, key=key, value=value)


class Kernel:
    """Takes over this interpreter's output and widgets, so there is one to an interpreter."""

    def __init__(self, post: Post) -> None:
        self._channel = channel = Channel(post)
        self._shell = shell = Shell.start(channel)
        host.current = _PageHost(channel)
        sys.stdout, sys.stderr = Stream(channel, "stdout"), Stream(channel, "stderr")
        os.environ["MPLBACKEND"] = "agg"
        builtins.input = _no_input

        class PageComm(BaseComm):
            def publish_msg(
                self, msg_type: str, data: Any = None, metadata: Any = None, buffers: Any = None, **_: Any
            ) -> None:
                if channel.has_room():
                    binary = [bytes(buffer) for buffer in buffers or []]
                    channel.send(msg_type, binary, comm=self.comm_id, data=data, metadata=metadata)

        def release(_: object, *error: Any) -> bool:
            if error[0]:
                shell.showtraceback(error)
            shell.show_figures()
            channel.captures.pop()
            return True

        comm.create_comm = PageComm
        # In Jupyter the front end redirects output into an Output widget. The HTML manager does not.
        ipywidgets.Output.__enter__ = lambda widget: channel.captures.append(widget)
        ipywidgets.Output.__exit__ = release

    def handle(self, text: str, buffers: Sequence[bytes] = ()) -> str:
        """Carry out one request. Returns "ok", "error", or "matplotlib" if that must be fetched first."""
        message = json.loads(text)
        self._channel.begin(message["request"])
        self._shell.wants_matplotlib = False
        host.current.work = message.get("work") or host.current.work  # another tab may have changed it
        succeeded = True
        try:
            if message["type"] == "run":
                if "answers" in message:
                    expect_answer(*message["answers"])
                succeeded = self._shell.run(message["code"])
            elif message["type"] == "define":
                value_of(*message["sources"])
            elif message["type"] == "forget":
                succeeded = self._shell.forget()
            elif message["type"] == "matplotlib":
                succeeded = stand_in.choose(message["fetched"])
            elif target := comm.get_comm_manager().comms.get(message["comm"]):
                views = [memoryview(buffer) for buffer in buffers]
                target.handle_msg({"content": {"data": message["data"]}, "buffers": views})
            self._shell.show_figures()
        except Exception:
            self._shell.showtraceback()
            succeeded = False
        return "matplotlib" if self._shell.wants_matplotlib else "ok" if succeeded else "error"


def _no_input(prompt: object = "") -> NoReturn:
    raise RuntimeError("input() cannot ask a question in this page. Write the value in the code instead.")
