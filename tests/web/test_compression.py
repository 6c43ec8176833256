import gzip

import pytest

from service.web.app import create_app


@pytest.fixture
def get(world):
    browser = create_app(world.services).test_client()
    return lambda path, accepted: browser.get(path, headers={"Accept-Encoding": accepted})


@pytest.mark.parametrize("path", ["/", "/assets/site.css"])
@pytest.mark.parametrize("accepted", ["gzip", "gzip, deflate, br, zstd", "br;q=1, GZIP;q=0.5", "*"])
def test_a_browser_that_takes_gzip_gets_the_same_text_in_less_than_half_the_size(get, path, accepted):
    plain, packed = get(path, "identity"), get(path, accepted)
    assert gzip.decompress(packed.data) == plain.data
    assert packed.content_encoding == "gzip"
    assert packed.content_length == len(packed.data) < len(plain.data) / 2
    assert "Accept-Encoding" in packed.vary


@pytest.mark.parametrize("accepted", ["", "identity", "br", "gzip;q=0", "gzip;q=0, *", ";;,="])
def test_any_other_gets_plain_text_and_caches_are_told_so(get, accepted):
    response = get("/", accepted)
    assert response.text.lower().startswith("<!doctype html>")
    assert response.content_encoding is None
    assert {"Accept-Encoding", "Cookie"} <= set(response.vary)
