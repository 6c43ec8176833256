"""The `sobremesa` command, which wires the rest together."""

import sys

import click
from sqlalchemy.exc import DBAPIError

from service.cli import games, matches, processes
from service.cli.wiring import database_fault
from service.settings import BadSettings
from service.store.schema import UnknownSchema


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="sobremesa")
def sobremesa() -> None:
    """Slow board games by email. Settings come from the environment; `serve` needs none."""


for module in (processes, matches, games):
    for command in module.COMMANDS:
        sobremesa.add_command(command)


def main() -> None:
    try:
        sobremesa()
    except (BadSettings, UnknownSchema) as fault:
        sys.exit(f"Error: {fault}")
    except DBAPIError as error:
        sys.exit(f"Error: {database_fault(error)}")
