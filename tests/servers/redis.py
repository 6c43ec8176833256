"""A throwaway Redis. It saves nothing, so it comes back empty after a stop."""

import signal

import redis

from tests.servers.process import ServerProcess
from tests.servers.support import require


class Redis(ServerProcess):
    _stop_signal = signal.SIGKILL  # works on a frozen server too

    def __init__(self):
        super().__init__()
        self._program = require("redis-server")
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def flush(self):
        with self._client() as client:
            client.flushall()

    def length_of(self, queue):
        with self._client() as client:
            return client.llen(queue)

    def calls_of(self, command):
        """How often it has been given this command since it started."""
        with self._client() as client:
            return client.info("commandstats").get(f"cmdstat_{command}", {}).get("calls", 0)

    def refuse_writes(self):
        """As one does that is full, or cannot save, or has become a replica."""
        with self._client() as client:
            client.config_set("min-replicas-to-write", 1)

    def accept_writes(self):
        with self._client() as client:
            client.config_set("min-replicas-to-write", 0)

    def freeze(self):
        """Keep accepting connections, and answer none."""
        self._process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._process.send_signal(signal.SIGCONT)

    def _client(self):
        return redis.Redis.from_url(self.url, socket_timeout=5)

    def _command(self):
        return [self._program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def _answers(self):
        try:
            with self._client() as client:
                return client.ping()
        except (redis.ConnectionError, redis.TimeoutError):
            return False
