"""The parts of a saved email, or of a web page saved as one file."""

import email.policy
import re
from collections.abc import Iterator
from email.message import EmailMessage
from email.utils import parseaddr
from typing import NamedTuple, cast

from dicebook_site.marks.senders import Sender, of_address


class Part(NamedTuple):
    """A body, as text, or else a file that came with it."""

    name: str
    content: str | bytes
    sender: Sender
    is_html: bool = False


def messages(data: bytes) -> Iterator[tuple[Sender, list[Part]]]:
    """A mailbox holds several."""
    for each in re.split(rb"(?m)^From \S+ .*\n", data) if data.startswith(b"From ") else [data]:
        if each.strip():
            message = email.message_from_bytes(each, EmailMessage, policy=email.policy.default)
            yield _sender(message, Sender()), list(_parts(message, Sender()))


def _sender(message: EmailMessage, otherwise: Sender) -> Sender:
    name, address = parseaddr(str(message.get("From", "")))
    return of_address(name, address, False) if "@" in address else otherwise


def _parts(message: EmailMessage, sender: Sender) -> Iterator[Part]:
    sender, name = _sender(message, sender), message.get_filename() or ""
    if message.is_multipart():
        inside = [list(_parts(each, sender)) for each in cast(list[EmailMessage], message.get_payload())]
        if message.get_content_subtype() == "alternative":  # the same words twice, the second the richer
            inside = inside[-1:]
        for parts in inside:
            yield from parts
    elif message.get_content_type() in ("text/plain", "text/html") and not name:
        yield Part("", message.get_content(), sender, message.get_content_subtype() == "html")
    elif message.is_attachment() or (name and message.get_content_maintype() != "image"):
        yield Part(name or "attachment", cast(bytes, message.get_payload(decode=True)), sender)
