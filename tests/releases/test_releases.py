"""Each folder here is a site as one release left it (see scripts/freeze-release). They are never edited."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from random import Random

import pytest
from sqlalchemy import func, select

from service.store.history import LogEntry, Source
from tests.cli.console import run, succeeded
from tests.releases.old_mail import accept, reply

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/database.sql"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def mailed(release):
    return json.loads((release / "mailed.json").read_text("utf-8"))


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, release, mailed, tmp_path):
    """The old site, migrated. A restore makes the old tables in PostgreSQL, so the migrations run there too."""
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((release / "database.sql").read_text("utf-8"))
    url, settings = f"sqlite:///{tmp_path / 'old.db'}", mailed["settings"]
    if request.param == "postgres":
        succeeded(run("backup", tmp_path / "old.backup", DATABASE_URL=url, **settings))
        url = request.getfixturevalue("postgres").create_database()
        succeeded(run("restore", tmp_path / "old.backup", DATABASE_URL=url, **settings))
    succeeded(run("migrate", DATABASE_URL=url, **settings))
    return url


def test_the_first_release_is_among_them():
    assert RELEASES[0].name == "1.0"


def test_an_old_site_is_played_to_the_end_from_the_mail_that_it_sent(world, database_url, mailed):
    world.clock.now = datetime.fromisoformat(mailed["at"])
    world.restart(**mailed["settings"])
    site = {"DATABASE_URL": database_url, **mailed["settings"]}
    assert f"checked: {len(mailed['matches'])}." in succeeded(run("verify", **site))

    # Between the two databases, each match is taken up both by its link and by its reply address.
    for index, match in enumerate(mailed["matches"], world.services.settings.uses_postgres):
        take_up(world, match, by_reply=index % 2)
        assert play_to_the_end(world, match)["status"] == "finished"
    with world.services.database.reading() as db:
        assert db.scalar(select(func.count()).where(LogEntry.source == Source.PLAN)) > 0

    accept(world.device().open(mailed["invitation"]["link"]))
    assert world.device().read(mailed["invitation"]["url"])["status"] == "playing"
    assert f"checked: {len(mailed['matches']) + 1}." in succeeded(run("verify", **site))


def take_up(world, match, by_reply):
    turn, device = match["turns"][0], world.device()
    assert match["talk"] in device.open(turn["link"]).text
    document = device.read(turn["link"])
    assert (document["game"], document["moves_played"]) == (match["game"], match["moves_played"])
    move = document["turn"]["legal_moves"][0]
    if by_reply:
        reply(world, turn["from"], turn["reply_to"], move)
    else:
        device.send(turn["link"], move)
    assert device.read(match["url"])["moves_played"] > match["moves_played"]


def play_to_the_end(world, match):
    """Signed in, which spares the test a mail for every turn."""
    phones, rng = [world.player(address.partition("@")[0]).sign_in() for address in match["players"]], Random(1)
    document = phones[0].read(match["url"])
    while document["status"] == "playing":
        phone = phones[document["to_act"][0]]
        turn = phone.read(match["url"])["turn"]
        document = phone.send(turn["url"], rng.choice(turn["legal_moves"]), step=turn["step"])
    return document
