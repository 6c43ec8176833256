"""Calling `sobremesa` in this process, since a new one takes a second to start."""

import logging
import sys
import threading
from contextlib import contextmanager
from dataclasses import dataclass
from unittest import mock

import pytest
from click.testing import CliRunner

from service.cli import main


@dataclass(frozen=True)
class Answer:
    status: int
    out: str
    err: str

    @property
    def complaint(self):
        """The one message of a call that failed."""
        assert self.status != 0, self
        assert "Traceback" not in self.err
        assert self.err.count("Error: ") == 1, self.err
        return self.err.partition("Error: ")[2].strip()


def call(*arguments, stdin="", **settings):
    """An exception that a user would see as a traceback is raised."""
    streams = CliRunner().isolation(stdin, settings)
    with streams as (out, err, _), logging_put_back(), mock.patch.object(sys, "argv", ["sobremesa", *arguments]):
        with pytest.raises(SystemExit) as exited:
            main()
        status = exited.value.code or 0
        if isinstance(status, str):
            print(status, file=sys.stderr)
            status = 1
        sys.stdout.flush()
        sys.stderr.flush()
        return Answer(status, out.getvalue().decode(), err.getvalue().decode())


@contextmanager
def logging_put_back():
    """A command sets up logging for its whole process, which here is pytest's."""
    changed = [(logging, "raiseExceptions"), (sys, "excepthook"), (threading, "excepthook")]
    level = logging.root.level
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(logging.root, "handlers", [])
        for owner, name in changed:
            patch.setattr(owner, name, getattr(owner, name))
        try:
            yield
        finally:
            logging.root.setLevel(level)
            logging.captureWarnings(capture=False)
