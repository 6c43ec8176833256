"""Mail programs do not show SVG, so a board goes by mail as a PNG.

Drawing curves is slow, and boards are made of the same few figures. So a picture may be a collage: a background colour,
its `<defs>`, and then nothing but `<svg class="piece" x y ...>` elements on whole pixels. That is still ordinary SVG,
but each piece is drawn once and pasted from then on. `templates/mail/collage.svg` has the macros.
"""

import re
import sys
import zlib
from io import BytesIO
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import resvg_py
from cachetools import LRUCache, cached
from PIL import Image

_FONT = str(Path(__file__).parent / "fonts" / "DejaVuSans-Bold.ttf")
_FAMILY = "DejaVu Sans"
_KEPT_BYTES = 20_000_000
_BYTES_OF_A_KEY = 2000

_CANVAS = re.compile(r'<svg [^>]*width="(\d+)" height="(\d+)" style="background-color:(#\w+)">')
_PIECE = re.compile(r'<svg class="piece( once)?" x="(-?\d+)" y="(-?\d+)"([^>]*)>(.*?)</svg>', re.DOTALL)


class _Piece(NamedTuple):
    """Without its empty margins, and how far that moves it right and down."""

    image: Image.Image
    left: int
    top: int


def draw_png(svg: str) -> bytes:
    canvas, pieces = _CANVAS.match(svg), list(_PIECE.finditer(svg))
    if not (canvas and pieces):
        return draw_whole(svg)
    width, height, colour = canvas.groups()
    picture = Image.new("RGB", (int(width), int(height)), colour)
    defs = sys.intern(svg[canvas.end() : pieces[0].start()])  # one copy for all the pieces that are kept
    for once, x, y, attributes, content in (piece.groups() for piece in pieces):
        draw = _draw_piece if once else _kept_piece
        drawn, left, top = draw(attributes, defs if "href=" in content else "", content)
        picture.paste(drawn, (int(x) + left, int(y) + top), drawn if drawn.mode == "RGBA" else None)
    return _as_png(picture)


def draw_whole(svg: str) -> bytes:
    return bytes(
        resvg_py.svg_to_bytes(
            svg_string=svg, skip_system_fonts=True, font_files=[_FONT], font_family=_FAMILY, sans_serif_family=_FAMILY
        )
    )


def _draw_piece(attributes: str, defs: str, content: str) -> _Piece:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg"{attributes}>{defs}{content}</svg>'
    drawn = Image.open(BytesIO(draw_whole(svg)))
    if drawn.getchannel("A").getextrema() == (255, 255):
        return _Piece(drawn.convert("RGB"), 0, 0)  # an opaque one is copied, which is quicker than blending
    box = drawn.getbbox() or (0, 0, 1, 1)
    return _Piece(drawn.crop(box), box[0], box[1])


def _bytes_of(piece: _Piece) -> int:
    return 4 * piece.image.width * piece.image.height + _BYTES_OF_A_KEY


_kept_piece = cached(LRUCache(_KEPT_BYTES, _bytes_of), lock=Lock())(_draw_piece)


def _as_png(picture: Image.Image) -> bytes:
    """256 colours are plenty for flat drawings, and take a third of the time and of the bytes."""
    sample = picture.resize((picture.width // 3, picture.height // 3), Image.Resampling.NEAREST)
    palette, png = sample.quantize(method=Image.Quantize.FASTOCTREE), BytesIO()
    picture.quantize(palette=palette, dither=Image.Dither.NONE).save(png, "png", compress_type=zlib.Z_RLE)
    return png.getvalue()
