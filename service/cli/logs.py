"""Logging. Tokens and addresses are taken out of every line, whichever library wrote it."""

import json
import logging
import re
import sys
from datetime import UTC, datetime

from service.settings import Settings

_SECRETS = (
    (re.compile(r"(?<=://)[^/\s]*@"), "[login]@"),
    (re.compile(r"[^\s@<>()\[\]\"',;:/=]{1,128}@[\w-]+(?:\.[\w-]+)+"), "[address]"),
    (re.compile(r"[a-z2-7]{26,}", re.IGNORECASE), "[token]"),
    (re.compile(r"(?<=/m/)\w+"), "[match]"),
)
_CHATTY = ("alembic", "celery", "kombu", "mail.log", "waitress")


def redact(text: str) -> str:
    for pattern, stand_in in _SECRETS:
        text = pattern.sub(stand_in, text)
    return text


class _Formatter(logging.Formatter):
    def __init__(self, *, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": redact(record.getMessage()),
        }
        if record.exc_info:
            line["error"] = redact(self.formatException(record.exc_info))
        return json.dumps(line) if self._as_json else " ".join(line.values())


def set_up_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    as_json = settings.log_format == "json" or (settings.log_format == "auto" and not sys.stderr.isatty())
    handler.setFormatter(_Formatter(as_json=as_json))
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
    logging.captureWarnings(capture=True)
    for name in _CHATTY:
        logging.getLogger(name).setLevel(logging.WARNING)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
