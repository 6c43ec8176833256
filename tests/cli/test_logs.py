import json
import logging
import sys
import threading

import pytest

from service.cli.logs import redact, set_up_logging
from service.links import Links, Purpose
from service.settings import Settings
from tests.cli.calling import logging_put_back

TOKEN = Links("", ["a key"]).token(Purpose.INBOX, 0)  # the shortest kind


def logged(capsys, act):
    with logging_put_back():
        set_up_logging(Settings(log_format="json"))
        act()
    return [json.loads(line) for line in capsys.readouterr().err.splitlines()]


@pytest.mark.parametrize(
    ("line", "left"),
    [
        (f"GET /t/{TOKEN} failed", "GET /t/[token] failed"),
        (f"to <play+{TOKEN.upper()}@example.org>", "to <[address]>"),
        ("Key (address)=(josé@exämple.org) exists", "Key (address)=([address]) exists"),
        ("/me?address=ada%40example.org", "/me?address=[address]"),
        ("/m/abcdefgh234567abcdef/revision", "/m/[match]/revision"),
        ("redis://:hunter2@cache:6379/0", "redis://[login]@cache:6379/0"),
        ("Cookie sobremesa=eyJzZWF0cyI6.Zm9v", "Cookie sobremesa=[cookie]"),
        ("Invalid request from ip=192.0.2.1: no", "Invalid request from ip=[client]: no"),
    ],
)
def test_secrets_are_taken_out_and_the_rest_is_kept(line, left):
    assert redact(line) == left


def test_an_error_that_nobody_catches_is_redacted_too(capsys):
    def crash():
        thread = threading.Thread(target=lambda: {}[TOKEN])
        thread.start()
        thread.join()
        sys.excepthook(KeyError, KeyError("ada@example.org"), None)

    errors = [line["error"].splitlines()[-1] for line in logged(capsys, crash)]
    assert errors == ["KeyError: '[token]'", "KeyError: '[address]'"]


def test_a_complaint_that_keeps_coming_is_counted_and_does_not_hide_others(capsys):
    def say(message, place, at):
        fields = {"msg": message, "levelno": logging.ERROR, "levelname": "ERROR", "lineno": place, "created": at}
        logging.root.handle(logging.makeLogRecord({"name": "test", **fields}))

    def complain():
        for second in range(301):
            say("down", 1, second)
        say("other", 2, 301)

    messages = [line["message"] for line in logged(capsys, complain)]
    assert messages == [*["down"] * 5, "down (295 more like it were left out)", "other"]
