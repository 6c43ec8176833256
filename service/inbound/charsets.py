"""Turning bytes into text, when the charset's label may be missing, exotic or wrong."""

import codecs
import re
from contextlib import suppress

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LABELS = {"windows-874": "cp874", "windows-31j": "cp932", "iso-8859-8-i": "iso-8859-8", "mac-roman": "mac_roman"}
# Mail programs name the standard and write the vendor's larger set.
_SUPERSETS = {
    "iso8859-1": "cp1252",
    "iso8859-9": "cp1254",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "big5": "cp950",
    "euc_kr": "cp949",
    "shift_jis": "cp932",
    "iso2022_jp": "iso2022_jp_ext",
}
# Python also has codecs that are no charsets, such as punycode, which takes quadratic time.
_CHARSET = re.compile(r"cp\d|iso|euc|gb|big5|shift_jis|koi8|mac|tis|hz|johab|utf-7")
_SEVEN_BIT = ("iso2022", "utf-7", "hz")
_STRAY_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}


def decode(data: bytes, label: str | None = None) -> str:
    """Never fails, and gives only text that can be stored: no NUL and no lone surrogate."""
    return re.sub("[\0\ud800-\udfff]", "", _decode(data, _codec(label or "")))


def _decode(data: bytes, codec: str | None) -> str:
    if evident := _evident_codec(data):
        return data.decode(evident, "replace")
    if not (codec and codec.startswith(_SEVEN_BIT) and data.isascii()):
        with suppress(UnicodeError):
            return data.decode("utf-8")  # other charsets are almost never valid UTF-8 by chance
    if codec:
        with suppress(RuntimeError):  # the ISO 2022 codecs raise it on some broken escapes
            return data.decode(codec, "replace")
    return data.decode("utf-8", "surrogateescape").translate(_STRAY_BYTES)


def _evident_codec(data: bytes) -> str | None:
    for mark, codec in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return codec
    even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
    if abs(even - odd) * 4 > len(data[:400]):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "iso2022_jp_ext" if b"\x1b$B" in data and data.isascii() else None


def _codec(label: str) -> str | None:
    label = label.strip(" \"'").lower().removeprefix("3d").removeprefix("x-")
    try:
        name = codecs.lookup(_LABELS.get(label, label)).name
    except (LookupError, ValueError):
        return None
    return _SUPERSETS.get(name, name) if _CHARSET.match(name) else None
