"""The Procfile's processes, on throwaway PostgreSQL, Redis and SMTP servers."""

from contextlib import ExitStack, contextmanager

from tests.servers.postgres import Postgres
from tests.servers.redis import Redis
from tests.servers.smtp import Smtp
from tests.stack.programs import COMMANDS, Program, run_to_end
from tests.stack.site import Site

SMTP_LOGIN = ("games", "open-sesame")


class Stack(Site):
    def __init__(self, folder, postgres, redis, smtp):
        super().__init__(smtp, postgres.create_database())
        self.folder, self.postgres, self.redis = folder, postgres, redis
        self.settings |= {"REDIS_URL": redis.url, "WEB_CONCURRENCY": 2}
        self.programs = []

    def add(self, process_type, **settings):
        log_path = self.folder / f"{len(self.programs)}-{process_type}.log"
        self.programs.append(Program(COMMANDS[process_type], self.settings | settings, log_path))
        return self.programs[-1]

    def release(self):
        done = run_to_end(COMMANDS["release"], self.settings)
        assert done.returncode == 0, done.stderr

    def close(self):
        for program in self.programs:
            program.kill()
        super().close()


def start_together(*programs):
    for program in programs:
        program.start()
    for program in programs:
        program.wait_until_up()


@contextmanager
def production_stack(folder, *, fsync=False):
    """Released, and with no process started yet."""
    with ExitStack() as cleanup:
        postgres, redis, smtp = map(cleanup.enter_context, (Postgres(fsync), Redis(), Smtp()))
        smtp.demand_password(*SMTP_LOGIN)
        stack = Stack(folder, postgres, redis, smtp)
        cleanup.callback(stack.close)
        stack.release()
        yield stack
