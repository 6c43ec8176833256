"""What no log may hold."""

import re
import socket
from urllib.parse import urlsplit

from tests.stack.production import SMTP_LOGIN
from tests.stack.programs import PATIENCE

_SECRET = re.compile(rf"[a-z2-7]{{26,}}|(?:@|%40)example\.org|/m/[a-z2-7]{{20}}|{SMTP_LOGIN[1]}", re.IGNORECASE)


def secrets_in(log):
    return _SECRET.findall(log)


def make_failing_requests(site, link):
    """Requests that the web server itself turns down, each with a token or an address where it might be quoted."""
    path = urlsplit(link).path
    for request in (
        f"GET {path}?to=ada%40example.org\r\n\r\n",
        f"GET {path} ada@example.org HTTP/1.1\r\n\r\n",
        f"GET {path} HTTP/1.1\r\nHost: games\r\nReferer {link}\r\n\r\n",
        f"POST {path} HTTP/1.1\r\nHost: games\r\nContent-Length: many\r\n\r\n",
    ):
        with socket.create_connection(("127.0.0.1", site.port), PATIENCE) as connection:
            connection.sendall(request.encode())
            connection.shutdown(socket.SHUT_WR)
            connection.recv(1024)
    assert site.status_of(link + "x") == 404
    assert site.post_json(link, "ada@example.org") == 422
