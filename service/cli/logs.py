"""Logging. Tokens and addresses are taken out of every line, whichever library wrote it."""

import json
import logging
import re
import sys
import threading
from dataclasses import dataclass
from datetime import UTC, datetime

from service.settings import Settings

_SECRETS = (
    (re.compile(r"(?<=://)[^/\s]*@"), "[login]@"),
    (re.compile(r"[^\s@<>()\[\]\"',;:/=]{1,128}(?:@|%40)[\w-]+(?:\.[\w-]+)+"), "[address]"),
    (re.compile(r"[a-z2-7]{26,}", re.IGNORECASE), "[token]"),
    (re.compile(r"(?<=/m/)\w+"), "[match]"),
    (re.compile(r"(?<=sobremesa=)\S+"), "[cookie]"),
    (re.compile(r"(?<=ip=)[\w.:]+\w"), "[client]"),
)
_CHATTY = ("alembic", "celery", "kombu", "mail.log", "waitress")
_REPEATS, _REPEATS_SECONDS = 5, 300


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
        if left_out := getattr(record, "left_out", 0):
            line["message"] += f" ({left_out} more like it were left out)"
        if record.exc_info:
            line["error"] = redact(self.formatException(record.exc_info))
        return json.dumps(line) if self._as_json else " ".join(line.values())


@dataclass
class _Run:
    began: float
    count: int = 0


class _FewRepeats(logging.Filter):
    """A server that is down for a week must not fill the disk: each complaint gets a few lines in five minutes."""

    def __init__(self) -> None:
        super().__init__()
        self._runs: dict[object, _Run] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        complaint = (record.pathname, record.lineno, record.exc_info and record.exc_info[0])
        run = self._runs.setdefault(complaint, _Run(record.created))
        if record.created - run.began >= _REPEATS_SECONDS:
            record.left_out = max(0, run.count - _REPEATS)
            run.began, run.count = record.created, 0
        run.count += 1
        return run.count <= _REPEATS


def set_up_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    as_json = settings.log_format == "json" or (settings.log_format == "auto" and not sys.stderr.isatty())
    handler.setFormatter(_Formatter(as_json=as_json))
    handler.addFilter(_FewRepeats())
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
    logging.captureWarnings(capture=True)
    logging.raiseExceptions = False  # a line that cannot be formatted would be printed raw
    sys.excepthook = lambda _kind, error, _trace: _log_uncaught(error)
    threading.excepthook = lambda uncaught: _log_uncaught(uncaught.exc_value)
    for name in _CHATTY:
        logging.getLogger(name).setLevel(logging.WARNING)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)


def _log_uncaught(error: BaseException | None) -> None:
    logging.getLogger(__name__).critical("an error was not caught", exc_info=error)
