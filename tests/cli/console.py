"""The operator's terminal: runs a command in this process, with a world's settings and clock."""

import os
from unittest.mock import patch

from click.testing import CliRunner

from service.cli.commands import sobremesa
from tests.world import SETTINGS


def run(*arguments, **settings):
    """Settings are named as in `Settings`, or in capitals as in the environment."""
    env = {name if name.isupper() else f"SOBREMESA_{name.upper()}": str(value) for name, value in settings.items()}
    with patch.dict(os.environ, env):
        return CliRunner().invoke(sobremesa, list(map(str, arguments)), catch_exceptions=False)


def run_in(world, *arguments, **changes):
    settings = SETTINGS | {"DATABASE_URL": world.services.settings.database_url} | changes
    with patch("service.clock.datetime") as system_time:
        system_time.now.return_value = world.clock()
        return run(*arguments, **settings)


def plays_on(match):
    """Whether the player whose turn it is can play it from their last mail."""
    device, link = match.world.device(), match.to_move.turn_link
    device.send(link, device.read(link)["turn"]["legal_moves"][0])
    match.world.run_workers()
    return device.status == 200


def succeeded(result):
    assert result.exit_code == 0, result.output
    return result.output


def refused(result):
    assert result.exit_code != 0, result.output
    return result.output
