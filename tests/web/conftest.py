import pytest


@pytest.fixture
def database_url(sqlite_url):
    """Pages are the same on both databases; tests/play and tests/store run on each."""
    return sqlite_url
