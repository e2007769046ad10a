"""Tables for a terminal or a log."""

import logging
import sys

from rich import box
from rich.console import Console
from rich.table import Table

_FILE_WIDTH = 160


def new_console() -> Console:
    """Names come from users' files, so nothing in them is read as markup."""
    width = None if sys.stdout.isatty() else _FILE_WIDTH
    return Console(markup=False, emoji=False, highlight=False, width=width)


def new_table(*headers: str, left: int = 1) -> Table:
    """The first `left` columns hold text, and the others figures."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for number, header in enumerate(headers):
        table.add_column(header, justify="left" if number < left else "right", overflow="fold")
    return table


def warn(warnings: list[str]) -> None:
    """On standard error, after all that has been printed."""
    sys.stdout.flush()
    for warning in warnings:
        logging.getLogger(__name__).warning("%s", warning)
