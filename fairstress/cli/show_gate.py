"""A gate's result as text."""

import sys

from fairstress.cli.tables import new_console, new_table, warn
from fairstress.publish.gate.formats import facts, rows
from fairstress.publish.gate.result import Gate

_STYLES = {"pass": "", "fail": "bold red", "inconclusive": "bold"}


def gate(result: Gate, *, as_json: bool) -> None:
    if as_json:
        print(result.to_json())
    else:
        console = new_console()
        for name, value in facts(result).items():
            console.print(f"{name + ':':<10}{value}", soft_wrap=True)
        console.print()
        table = new_table("Verdict", "Rule", "Figure [95% interval]", "Note", left=4)
        for row in rows(result):
            table.add_row(*row, style=_STYLES[row[0]])
        console.print(table)
        console.print(f"\n{result.reading}", soft_wrap=not sys.stdout.isatty())
    warn(result.warnings)
