"""The lines that a reader would see in an HTML body.

`html.parser` takes quadratic time on unclosed tags and raises on odd declarations, so a linear pattern finds the tags.
"""

import html
import re
from dataclasses import dataclass, replace
from itertools import islice

from service.inbound.lines import MAX_LINES, Line, Role, tidy_line

MAX_TOKENS = 100_000
MAX_OPEN_ELEMENTS = 200

_TOKEN = re.compile(
    r"""<!--.*?(?:-->|\Z)
      | <(?P<unseen>style|script|title|xml)\b.*?(?:</(?P=unseen)\s*>|\Z)
      | <[!?][^>]*(?:>|\Z)
      | <(?P<closing>/?)(?P<tag>[a-z][^\s/>]*)(?P<attributes>(?:[^>=]+|="[^"]*"|='[^']*'|=){0,400}[^>]*)(?:>|\Z)
      | (?P<text>.[^<]*)""",
    re.I | re.S | re.X,
)
_BLOCK = re.compile(
    r"address|article|blockquote|body|center|d[dlt]|div|fig\w+|footer|h[1-6r]|header|li|main|[ou]l|p|pre|section|table|tr"
)
_VOID = re.compile(r"area|base|br|col|embed|hr|img|input|link|meta|source|wbr")
_STRUCK_OUT = ("s", "del", "strike")
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden|line-through|\shidden(?:=|\s*$)", re.I)
_KEEPS_LINES = re.compile(r"white-space\s*:\s*pre", re.I)
_SIGNATURE = re.compile(r"""\b(?:class|id)=["']?[^"'=]{0,80}signature|data-signatureblock""", re.I)
# Some programs put the cursor in an element that they name after the signature which follows it.
_NEXT_TO_SIGNATURE = re.compile(r"lineBreakAtBeginningOfSignature|AppleMailSignature|signature_block-empty", re.I)
_LIST_START = re.compile(r"""\bstart=["']?(\d{1,4})""", re.I)


@dataclass(frozen=True)
class _Element:
    tag: str = ""
    role: Role = Role.TEXT
    hidden: bool = False
    keeps_lines: bool = False


def html_lines(markup: str) -> list[Line]:
    page = _Page()
    for token in islice(_TOKEN.finditer(markup), MAX_TOKENS):
        if token["text"]:
            page.write(unescape(token["text"]))
        elif token["closing"]:
            page.close(token["tag"].lower())
        elif token["tag"]:
            page.open(token["tag"].lower(), token["attributes"][:2000])
    page.end_line()
    return page.lines[:MAX_LINES]


def unescape(text: str) -> str:
    return html.unescape(re.sub(r"&#\d{10,};?", "", text))  # `int` refuses thousands of digits


class _Page:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self._open = [_Element()]
        self._pieces: list[str] = []
        self._role = Role.TEXT
        self._item_number: int | None = None

    def open(self, tag: str, attributes: str) -> None:
        if tag == "br":
            self.end_line(even_if_empty=True)
        elif _BLOCK.fullmatch(tag):
            self.end_line()
        if not _VOID.fullmatch(tag) and len(self._open) < MAX_OPEN_ELEMENTS:
            self._open.append(_inside(self._open[-1], tag, attributes))
        if tag == "hr":
            self.write("_" * 20)
            self.end_line()
        elif tag in ("td", "th"):
            self.write(" ")
        elif tag in ("ol", "ul"):
            # Editors turn a typed "3." into a list that starts at 3.
            start = _LIST_START.search(attributes)
            self._item_number = int(start[1]) if start else None
        elif tag == "li" and self._item_number is not None:
            self.write(f"{self._item_number}. ")
            self._item_number += 1

    def close(self, tag: str) -> None:
        if _BLOCK.fullmatch(tag):
            self.end_line()
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth].tag == tag:
                del self._open[depth:]
                break

    def write(self, text: str) -> None:
        element = self._open[-1]
        if element.hidden:
            return
        for index, row in enumerate(text.split("\n", MAX_LINES) if element.keeps_lines else [text]):
            if index:
                self.end_line(even_if_empty=True)
            if row.strip() and element.role is not self._role:
                self.end_line()
                self._role = element.role
            if self._pieces or row.strip(" \t\n"):
                self._pieces.append(row)

    def end_line(self, *, even_if_empty: bool = False) -> None:
        if (self._pieces or even_if_empty) and len(self.lines) < MAX_LINES:
            line = tidy_line("".join(self._pieces), self._role)
            self.lines.append(line if line.text else replace(line, role=self._open[-1].role))
        self._pieces = []


def _inside(parent: _Element, tag: str, attributes: str) -> _Element:
    role = parent.role
    if tag == "blockquote":
        role = Role.QUOTE
    elif role is Role.TEXT and _SIGNATURE.search(attributes) and not _NEXT_TO_SIGNATURE.search(attributes):
        role = Role.SIGNATURE
    return _Element(
        tag,
        role,
        hidden=parent.hidden or tag in _STRUCK_OUT or bool(_HIDDEN.search(attributes)),
        keeps_lines=parent.keeps_lines or tag == "pre" or bool(_KEEPS_LINES.search(attributes)),
    )
