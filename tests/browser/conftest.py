import pytest

from tests.browser.stage import Stage, chromium_at
from tests.servers.support import require


@pytest.fixture
def database_url(sqlite_url):
    """Pages are the same on both databases."""
    return sqlite_url


@pytest.fixture(scope="module")
def chromium():
    """Not for the whole session: Playwright keeps an event loop running, which other tests must not find."""
    with chromium_at(require("chromium")) as browser:
        yield browser


@pytest.fixture
def stage(world, chromium):
    """Any test fails on an error in the console, which is where the content security policy complains."""
    made = Stage(world, chromium)
    yield made
    made.close()
    assert [error for tab in made.tabs for error in tab.errors] == []
