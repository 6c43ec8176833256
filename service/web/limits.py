"""How fast a visitor may post. The counts are in Redis; without it, each process counts for itself."""

from hashlib import sha256

from flask import Flask, current_app, g, request
from flask_limiter import Limiter

from service.web.context import client

POSTS_PER_MINUTE = 300  # from one client address; and as many refused moves on one link

_RATE = f"{POSTS_PER_MINUTE}/minute"
# A good move uses up its link, so it needs no count and never waits for Redis. Mail providers unsubscribe in bulk.
_NOT_COUNTED = ("matches.move", "preferences.unsubscribe")
_REFUSED_MOVES = "sobremesa.refused_moves"


def limit_posts(app: Flask, redis_url: str) -> None:
    limiter = Limiter(
        lambda: _disguised(client()),
        app=app,
        application_limits=[_RATE],
        storage_uri=redis_url or "memory://",
        storage_options={"socket_timeout": 0.25, "socket_connect_timeout": 0.25},  # type: ignore[dict-item]
        in_memory_fallback_enabled=True,
        swallow_errors=True,
    )
    limiter.request_filter(_is_free)

    @limiter.limit(_RATE, key_func=lambda: _disguised(request.path))
    def count() -> None:
        """The decorator does the work."""

    app.extensions[_REFUSED_MOVES] = count


def count_refused_move() -> None:
    """Raises a 429 when this link has had too many."""
    g.move_was_refused = True
    current_app.extensions[_REFUSED_MOVES]()


def _is_free() -> bool:
    return request.method != "POST" or (request.endpoint in _NOT_COUNTED and "move_was_refused" not in g)


def _disguised(key: str) -> str:
    return sha256(key.encode()).hexdigest()[:24]
