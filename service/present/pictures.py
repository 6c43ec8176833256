"""Mail programs do not show SVG, so a board goes by mail as a PNG."""

from pathlib import Path

import resvg_py

_FONT = str(Path(__file__).parent / "fonts" / "DejaVuSans-Bold.ttf")
_FAMILY = "DejaVu Sans"


def draw_png(svg: str) -> bytes:
    return bytes(
        resvg_py.svg_to_bytes(
            svg_string=svg, skip_system_fonts=True, font_files=[_FONT], font_family=_FAMILY, sans_serif_family=_FAMILY
        )
    )
