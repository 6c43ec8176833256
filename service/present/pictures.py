"""Mail programs do not show SVG, so a board goes by mail as a PNG.

Drawing curves is slow, and boards are made of the same few figures. So a picture may be a collage: a background colour,
its `<defs>`, and then nothing but `<svg class="piece" x y ...>` elements on whole pixels. That is still ordinary SVG,
but each piece is drawn once and pasted from then on.
"""

import re
import zlib
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import resvg_py
from PIL import Image

_FONT = str(Path(__file__).parent / "fonts" / "DejaVuSans-Bold.ttf")
_FAMILY = "DejaVu Sans"
_KEPT_PIECES = 600  # about 20 MB

_CANVAS = re.compile(r'<svg [^>]*width="(\d+)" height="(\d+)" style="background-color:(#\w+)">')
_PIECE = re.compile(r'<svg class="piece" x="(-?\d+)" y="(-?\d+)"([^>]*)>(.*?)</svg>', re.DOTALL)


def draw_png(svg: str) -> bytes:
    canvas, pieces = _CANVAS.match(svg), list(_PIECE.finditer(svg))
    if not (canvas and pieces):
        return draw_whole(svg)
    width, height, colour = canvas.groups()
    picture = Image.new("RGB", (int(width), int(height)), colour)
    defs = svg[canvas.end() : pieces[0].start()]
    for x, y, attributes, content in (piece.groups() for piece in pieces):
        drawn, left, top = _draw_piece(attributes, defs if "href=" in content else "", content)
        picture.paste(drawn, (int(x) + left, int(y) + top), drawn if drawn.mode == "RGBA" else None)
    return _as_png(picture)


def draw_whole(svg: str) -> bytes:
    return bytes(
        resvg_py.svg_to_bytes(
            svg_string=svg, skip_system_fonts=True, font_files=[_FONT], font_family=_FAMILY, sans_serif_family=_FAMILY
        )
    )


@lru_cache(_KEPT_PIECES)
def _draw_piece(attributes: str, defs: str, content: str) -> tuple[Image.Image, int, int]:
    """Without its empty margins, and how far that moves it right and down."""
    svg = f'<svg xmlns="http://www.w3.org/2000/svg"{attributes}>{defs}{content}</svg>'
    drawn = Image.open(BytesIO(draw_whole(svg)))
    if drawn.getchannel("A").getextrema() == (255, 255):
        return drawn.convert("RGB"), 0, 0  # an opaque one is copied, which is quicker than blending
    box = drawn.getbbox() or (0, 0, 1, 1)
    return drawn.crop(box), box[0], box[1]


def _as_png(picture: Image.Image) -> bytes:
    """256 colours are plenty for flat drawings, and take a third of the time and of the bytes."""
    sample = picture.resize((picture.width // 3, picture.height // 3), Image.Resampling.NEAREST)
    palette, png = sample.quantize(method=Image.Quantize.FASTOCTREE), BytesIO()
    picture.quantize(palette=palette, dither=Image.Dither.NONE).save(png, "png", compress_type=zlib.Z_RLE)
    return png.getvalue()
