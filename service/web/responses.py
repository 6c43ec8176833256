"""What is done to every response on its way out."""

from functools import lru_cache

from flask import Response, request
from isal import isal_zlib
from werkzeug.http import parse_accept_header

_HEADERS = (
    (
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    ("Cache-Control", "no-store"),
    ("Referrer-Policy", "strict-origin"),
    ("X-Content-Type-Options", "nosniff"),
)
_WORTH_COMPRESSING = 500  # bytes
_GZIP = 31  # zlib's `wbits` for that format


def add_headers(response: Response) -> Response:
    own = set(response.headers.keys())
    for name, value in _HEADERS:
        if name not in own:
            response.headers.add(name, value)
    if request.blueprint not in ("start", "games", "assets"):
        response.headers.add("X-Robots-Tag", "noindex")
    return response


def compress(response: Response) -> Response:
    """ISA-L makes a page as small as zlib does, in a sixth of the time."""
    if response.is_streamed or len(body := response.get_data()) < _WORTH_COMPRESSING:
        return response
    response.headers.add("Vary", "Accept-Encoding")
    if _takes_gzip(request.environ.get("HTTP_ACCEPT_ENCODING")):
        response.set_data(isal_zlib.compress(body, 2, _GZIP))
        response.headers.add("Content-Encoding", "gzip")
    return response


@lru_cache(64)
def _takes_gzip(accepted: str | None) -> bool:
    return parse_accept_header(accepted).quality("gzip") > 0
