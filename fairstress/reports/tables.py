"""Lay figures out as tables, and write those as CSV and LaTeX."""

import re
from collections.abc import Sequence

import polars as pl

from fairstress.reports import prose
from fairstress.reports.output_files import FORMAT, MARK
from fairstress.reports.parts import Cell, Row, Table
from fairstress.text import printable

_ROWS_A_PAGE = 40
_NOTHING = Cell("–", note="no cases")
_LATEX = str.maketrans(
    {
        **{character: f"\\{character}" for character in "&%$#_{}"},
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        # After the end of a row, a bare bracket or star would be read as its argument.
        "[": "{[}",
        "]": "{]}",
        "*": "{*}",
        '"': "''",
        "–": "--",
        "\ufffd": "?",
    }
)
_MINUS = re.compile(r"(?<![\w-])-(?=\d)")


def cell(row: Row, *, signed: bool = False, unit: str = "scenarios") -> Cell:
    note = row.get("note") or ""
    if row["value"] is None:
        return Cell("–", note=note)
    value, low, high = (
        prose.MEASURES[row["metric"]].text(row[key], signed=signed)
        for key in ("value", "low", "high")
    )
    # One shade per sign. A gradient would imply differences between rows, which are not tested.
    shade = ("up" if row["value"] > 0 else "down") if row.get("stands_out") else ""
    if not note and "n" in row:
        note = f"{row['n']:,} cases in {row['scenarios']:,} {unit}"
    return Cell(value, "no interval" if row["low"] is None else f"[{low}, {high}]", shade, note)


def crossed(
    name: str,
    title: str,
    data: pl.DataFrame,
    rows: pl.Expr,
    columns: pl.Expr,
    corner: str,
    *,
    order: Sequence[str] | None = None,
    signed: bool = False,
    unit: str = "scenarios",
    folded: bool = True,
) -> Table:
    """Pivot `data` into a table. Rows and columns are in order of first appearance."""
    cells = {
        (row["_row"], row["_column"]): cell(row, signed=signed, unit=unit)
        for row in data.with_columns(_row=rows, _column=columns).to_dicts()
    }
    down = list(dict.fromkeys(label for label, _ in cells))
    across = order or list(dict.fromkeys(label for _, label in cells))
    body = [(row, [cells.get((row, column), _NOTHING) for column in across]) for row in down]
    sampled = Table.sampled if unit == "scenarios" else f"over {unit}"
    return Table(name, title, [corner, *across], body, data, folded, sampled=sampled)


def by_level(
    name: str, title: str, data: pl.DataFrame, rows: pl.Expr | None = None, corner: str = "Metric"
) -> Table:
    rows = prose.metric_column() if rows is None else rows
    headers = {level: prose.level(level) for level in range(len(prose.LEVELS))}
    order = [headers[level] for level in sorted(set(data["level"]))]
    columns = pl.col("level").replace_strict(headers, return_dtype=pl.String)
    return crossed(name, title, data, rows, columns, corner, order=order)


def csv(table: Table, runs: pl.DataFrame, caution: str) -> str:
    """The table as CSV, with its run's details on each row. A missing `run` column is added."""
    data = table.data
    if "run" not in data.columns:
        data = data.with_columns(run=pl.lit(runs["run"].item()))
    data = data.join(runs, on="run", maintain_order="left").with_columns(
        pl.lit(caution or None, pl.String).alias("caution"), pl.lit(FORMAT).alias(MARK)
    )
    # A spreadsheet reads a cell that starts with one of these as a formula, and some split cells
    # at semicolons, tabs and line ends whatever the quotes say.
    guarded = pl.col(pl.String).str.replace_all(r"""(^|[;\t\r\n])([\s"]*[=+\-@])""", "${1}'${2}")
    return data.with_columns(guarded).write_csv()


def latex(table: Table, source: str) -> str:
    """A float, shrunk if need be to the line's width, or a table that runs over several pages."""

    def line(texts: Sequence[str]) -> str:
        return "    " + " & ".join(texts) + r" \\"

    def figure(each: Cell) -> str:
        text = _MINUS.sub("$-$", _escaped(f"{each.text} {each.interval} {each.remark}"))
        return rf"\textbf{{{text}}}" if each.shade else text

    has_intervals = any(each.interval for _, row in table.rows for each in row)
    legend = f" Brackets hold 95% intervals {table.sampled}." if has_intervals else ""
    legend += f" Bold marks what is {table.key}." if table.is_grid else ""
    caption = rf"  \caption{{{_escaped(f'{table.title}. {source}{legend}')}}}"
    columns = f"{{l{'r' * (len(table.header) - 1)}}}"
    head = [r"    \toprule", line([_escaped(text) for text in table.header]), r"    \midrule"]
    body = [line([_escaped(label), *map(figure, row)]) for label, row in table.rows]
    body.append(r"    \bottomrule")
    if len(table.rows) > _ROWS_A_PAGE:
        lines = [
            rf"\begin{{longtable}}{columns}",
            caption + r" \\",
            *head,
            *body,
            r"\end{longtable}",
        ]
    else:
        lines = [
            r"\begin{table}",
            r"  \centering\footnotesize",
            caption,
            r"  \resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
            rf"  \begin{{tabular}}{columns}",
            *head,
            *body,
            r"  \end{tabular}}",
            r"\end{table}",
        ]
    return "\n".join([f"% {MARK} {FORMAT}. It needs booktabs, graphicx and longtable.", *lines, ""])


def _escaped(text: str) -> str:
    return " ".join(printable(text).split()).translate(_LATEX)
