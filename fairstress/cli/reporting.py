"""Commands."""

from fairstress.cli.options import Command

COMMANDS: tuple[Command, ...] = ()
