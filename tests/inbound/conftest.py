import shutil

import pytest

from tests.moving import REPLY_ADDRESS, legal_moves
from tests.world import World


@pytest.fixture
def database_url(sqlite_url):
    """Reading is the same on both databases; tests/play has the replies that race."""
    return sqlite_url


@pytest.fixture
def world(world):
    world.restart(reply_address=REPLY_ADDRESS)
    return world


@pytest.fixture(scope="session")
def turn_mail(_migrated_sqlite, tmp_path_factory):
    """A real one, with its picture, its numbered moves, and talk that reads like a reply."""
    path = shutil.copy(_migrated_sqlite, tmp_path_factory.mktemp("turn_mail"))
    world = World(f"sqlite:///{path}", reply_address=REPLY_ADDRESS)
    world.ada.name, world.ben.name = "Inés", "Ramón"
    table = world.start(world.ada, world.ben)
    table.to_move.reply(f"{legal_moves(table, table.to_move)[0]}\nsay say hello to the dog")
    mail = table.to_move.last("turn").message
    world.close()
    return mail
