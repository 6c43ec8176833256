"""Parsing a stranger's bytes into a message within fixed limits, and reading its headers and text safely."""

import binascii
import codecs
import re
from collections.abc import Iterator
from email.message import EmailMessage, Message
from email.parser import BytesParser
from email.policy import EmailPolicy
from typing import Any, cast

from service.inbound.charsets import decode

MAX_BYTES = 10 * 1024 * 1024
MAX_DEPTH = 12  # a bounce of a forward of our own mail is about 7 deep
MAX_PARTS = 200
MAX_LINES = 250_000  # 10 MB of base64 has about 140,000
MAX_HEADER_BYTES = 512 * 1024  # those of all parts together
MAX_ONE_HEADER_BYTES = 64 * 1024
MAX_CONTENT_HEADER_BYTES = 4 * 1024  # splitting their parameters takes quadratic time

_ENCODED_WORD = re.compile(r"=\?([^?\s*]{1,40})(?:\*[\w-]{1,20})?\?([bq])\?([^?]*)\?=(?:\s+(?==\?))?", re.I)
_META_CHARSET = re.compile(rb"<meta[^>]{0,200}charset=[\"']?([\w-]{1,40})", re.I)


class Unreadable(Exception):
    """A message that will never be read, however often it is tried. The reason quotes nothing from it."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class _PlainHeaders(EmailPolicy):
    """Headers stay strings: the structured header parser raises on some junk and crawls on other."""

    def header_fetch_parse(self, name: str, value: str) -> str:
        return _unfold(value)


class _Part(EmailMessage):
    """Stops the parser at the moment that the tree passes a limit."""

    def __init__(self, policy: Any = None) -> None:
        super().__init__(policy)
        self._root = self
        self._depth = self._parts = self._header_bytes = 0

    def attach(self, payload: Any) -> None:
        payload._root, payload._depth = self._root, self._depth + 1
        self._root._parts += 1
        if payload._depth > MAX_DEPTH:
            raise Unreadable(f"its parts are nested more than {MAX_DEPTH} deep")
        if self._root._parts > MAX_PARTS:
            raise Unreadable(f"it has more than {MAX_PARTS} parts")
        super().attach(payload)

    def set_raw(self, name: str, value: Any) -> None:
        size = len(name) + len(value)
        self._root._header_bytes += size + len(": \r\n")
        most = MAX_CONTENT_HEADER_BYTES if name.lower().startswith("content-") else MAX_ONE_HEADER_BYTES
        if size > most or self._root._header_bytes > MAX_HEADER_BYTES:
            raise Unreadable("its headers are too long")
        super().set_raw(name, value)

    def is_attachment(self) -> bool:
        return self.get_content_disposition() == "attachment"


_POLICY = _PlainHeaders(message_factory=_Part)


def parse(raw: bytes) -> EmailMessage:
    """Raises Unreadable, and nothing else. Read the result with `header` and `text_of`."""
    if len(raw) > MAX_BYTES:
        raise Unreadable("it is larger than 10 MB")
    if raw.count(b"\n") + raw.count(b"\r") - raw.count(b"\r\n") > MAX_LINES:
        raise Unreadable(f"it has more than {MAX_LINES} lines")
    raw = raw.removeprefix(codecs.BOM_UTF8).lstrip(b"\r\n")
    try:
        return cast(EmailMessage, BytesParser(policy=_POLICY).parsebytes(raw))
    except Unreadable:
        raise
    except Exception as error:  # the parser's failures on junk are of many types, and none is documented
        raise Unreadable(f"its structure is broken ({type(error).__name__})") from None


def headers(message: Message, name: str) -> list[str]:
    """Every value of a header, decoded and on one line."""
    return [header_text(value) for key, value in message.raw_items() if key.lower() == name.lower()]


def header(message: Message, name: str) -> str:
    """The first value of a header, or "" if there is none."""
    return next(iter(headers(message, name)), "")


def header_text(raw_value: str) -> str:
    text = decode(_unfold(raw_value).encode("utf-8", "surrogateescape"))
    return " ".join(_ENCODED_WORD.sub(_decode_word, text).split())


def parameter(part: Message, name: str) -> str:
    """A parameter of Content-Type in lower case, or "" if there is none."""
    found = re.search(rf";\s*{name}\s*=\s*[\"']?([^\s;\"']+)", header(part, "Content-Type"), re.I)
    return found[1].lower() if found else ""


def children(part: Message) -> list[Message]:
    payload = part.get_payload() if part.is_multipart() else []
    return [child for child in payload if isinstance(child, Message)]


def own_parts(message: Message) -> Iterator[Message]:
    """The message and its parts, without looking inside attached messages."""
    yield message
    if message.get_content_maintype() == "multipart":
        for child in children(message):
            yield from own_parts(child)


def text_of(part: Message) -> str:
    """The decoded body of a part that has no parts of its own, with "\\n" between its lines."""
    try:
        data = part.get_payload(decode=True)
    except (ValueError, TypeError, LookupError):
        return ""
    if not isinstance(data, bytes):
        return ""
    label = parameter(part, "charset")
    if not label and (meta := _META_CHARSET.search(data[:4096])):
        label = meta[1].decode()
    return decode(data, label).replace("\r\n", "\n").replace("\r", "\n")


def _unfold(value: str) -> str:
    return str(value).replace("\r", "").replace("\n", "").strip()


def _decode_word(word: re.Match[str]) -> str:
    try:
        data = binascii.a2b_base64(word[3] + "==") if word[2] in "bB" else binascii.a2b_qp(word[3], header=True)
    except ValueError:
        return word[0]
    return decode(data, word[1])
