"""The stack tests prove nothing unless these servers really break when they are told to."""

import smtplib

import psycopg
import pytest
import redis

from tests.servers.postgres import Postgres
from tests.servers.redis import Redis
from tests.servers.smtp import Smtp
from tests.servers.support import require, until


def test_postgres_cuts_connections_and_keeps_data_across_a_restart():
    with Postgres() as server:
        url = server.create_database()
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute("CREATE TABLE names AS SELECT 'Begoña 🐇' AS name")
            server.restart()
            with pytest.raises(psycopg.OperationalError):
                connection.execute("SELECT 1")
        with psycopg.connect(url) as connection:
            assert connection.execute("SELECT name, length(name) FROM names").fetchall() == [("Begoña 🐇", 8)]
        with psycopg.connect(server.create_database()) as connection:
            assert connection.execute("SELECT to_regclass('names')").fetchone() == (None,)
    assert not server.folder.exists()
    with pytest.raises(psycopg.OperationalError):
        psycopg.connect(url)


def test_redis_can_be_frozen_emptied_and_stopped():
    with Redis() as server, redis.Redis.from_url(server.url, socket_timeout=1) as client:
        client.set("key", "value")
        server.freeze()
        with pytest.raises(redis.TimeoutError):
            client.ping()
        server.thaw()
        assert client.get("key") == b"value"
        server.flush()
        assert client.get("key") is None
        server.freeze()
        server.stop()
        with pytest.raises(redis.ConnectionError):
            client.ping()
        server.start()
        assert client.ping()
    assert not server.folder.exists()


def test_smtp_refuses_one_recipient_and_takes_another():
    with Smtp() as server, smtplib.SMTP("127.0.0.1", server.port, "localhost") as client:
        server.refuse(550, "ana@example.test")
        refused = client.sendmail("play@example.test", ["ana@example.test", "ben@example.test"], "Subject: Hi\n\n")
    assert refused["ana@example.test"][0] == 550
    assert [mail.recipients for mail in server.mails] == [["ben@example.test"]]


def test_smtp_never_accepts_a_held_message_whose_sender_went_away():
    with Smtp() as server:
        server.hold()
        client = smtplib.SMTP("127.0.0.1", server.port, "localhost")
        client.send("HELO me\r\nMAIL FROM:<>\r\nRCPT TO:<ana@example.test>\r\nDATA\r\nSubject: Hi\r\n\r\n.\r\n")
        until("the message to be held", lambda: server.held)
        client.close()
        until("the message to be given up", lambda: not server.held)
        server.release()
    assert server.mails == []


@pytest.mark.parametrize(("ci", "outcome"), [("true", pytest.fail.Exception), ("", pytest.skip.Exception)])
def test_a_missing_program_fails_in_ci_and_is_skipped_elsewhere(monkeypatch, ci, outcome):
    monkeypatch.setenv("CI", ci)
    with pytest.raises((pytest.fail.Exception, pytest.skip.Exception), match="absent-server is not") as caught:
        require("absent-server")
    assert caught.type is outcome
