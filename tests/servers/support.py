"""What every throwaway server needs: a port, its program, and patience."""

import os
import shutil
import socket
import time
from pathlib import Path

import pytest


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def until(what, look, seconds=10):
    """Call `look` until it gives something true, and return that."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited {seconds} s in vain for: {what}")
        time.sleep(0.02)
    return found


def find(program):
    """The program's path, or None. Debian keeps its servers off an ordinary user's PATH."""
    postgres = sorted(Path("/usr/lib/postgresql").glob("[0-9]*/bin"), key=lambda path: -float(path.parent.name))
    return shutil.which(program, path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin", *map(str, postgres)]))


def is_ci():
    return os.environ.get("CI") == "true"


def require(program):
    """The program's path. Without it the test is skipped, except in CI, where nothing may go untested."""
    if path := find(program):
        return path
    if is_ci():
        pytest.fail(f"{program} is not installed, and CI must run every test", pytrace=False)
    pytest.skip(f"{program} is not installed")
