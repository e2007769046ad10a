"""The kinds of chart. Each is a panel narrow enough for a phone, and leaves nulls undrawn."""

import altair as alt
import polars as pl

from fairstress.publish import pages
from fairstress.publish.report import marks, words
from fairstress.publish.report.marks import GREY, NAVY, Series
from fairstress.publish.report.parts import Row, Table

SHADES = {"up": "#b0d4ec", "down": "#f7c59c", "": "#f4f6f9"}
TWO_SIDES = ((pages.BLUE, "circle"), (pages.VERMILION, "square"))
TWO_KINDS = ((GREY, "diamond"), (NAVY, "circle"))
_CROWDED = 0.06


def ladder(data: pl.DataFrame, title: str, series: Series | None = None) -> alt.LayerChart:
    """Figures over the levels. With `series`, the rows have a column of that name."""
    metric = words.MEASURES[data["metric"][0]]
    names = {n: f"{n}\n{words.LEVELS[n]}" for n in sorted(set(data["level"]))}
    base = marks.start(
        data.with_columns(step=pl.col("level").replace_strict(names)), series
    ).encode(
        x=alt.X(
            "step:N",
            title=None,
            scale=alt.Scale(domain=list(names.values())),
            axis=alt.Axis(labelAngle=0, labelExpr="split(datum.label, '\\n')", ticks=False),
        ),
        **({"xOffset": marks.offset(alt.XOffset, series)} if series else {}),
    )
    y = marks.axis(data)
    layers = [
        *marks.fair_line("y", metric.fair),
        base.mark_line(strokeWidth=1.2, opacity=0.35).encode(y=alt.Y("value:Q", **y)),
        *marks.estimates(base, "y", y, series),
    ]
    return marks.panel(layers, title, marks.unit_caption(metric.unit, metric.fair), 170)


def rows(
    data: pl.DataFrame,
    label: pl.Expr,
    title: str,
    series: Series | None = None,
    band: Row | None = None,
    caption: str | None = None,
) -> alt.LayerChart:
    """A figure or two for each label, and optionally a band behind them."""
    metric = words.MEASURES[data["metric"][0]]
    data = data.with_columns(row=label)
    shown = {text: marks.wrapped(text, n) for n, text in enumerate(dict.fromkeys(data["row"]))}
    base = marks.start(data.with_columns(pl.col("row").replace_strict(shown)), series).encode(
        y=marks.down("row", list(shown.values())),
        **({"yOffset": marks.offset(alt.YOffset, series)} if series else {}),
    )
    x = marks.axis(data)
    layers = [
        *marks.noise_band(band),
        *marks.fair_line("x", metric.fair),
        *marks.estimates(base, "x", x, series),
    ]
    lines = max(text.count("\n") + 1 for text in shown.values())
    height = len(shown) * max(32 if series else 26, 6 + 13 * lines)
    caption = caption or marks.unit_caption(metric.unit, metric.fair)
    banded = "; the grey line and band are the noise floor" * bool(marks.noise_band(band))
    return marks.panel(layers, title, caption + banded, height)


def crosses(
    across: pl.DataFrame, up: pl.DataFrame, title: str, key: str, series: Series | None = None
) -> alt.LayerChart:
    """One metric against another, with both intervals. `key` explains the shared `label`s."""
    metrics = [words.MEASURES[frame["metric"][0]] for frame in (across, up)]
    data = across.join(up.select("label", y="value", y_low="low", y_high="high"), on="label")
    base = marks.start(_labelled(data.drop_nulls(["value", "y"]), across, up), series)
    x, y = (marks.axis(frame, padding=12) for frame in (across, up))
    x["title"], y["title"] = (f"{metric.title}, {metric.unit}" for metric in metrics)
    at = base.encode(x=alt.X("value:Q", **x), y=alt.Y("y:Q", **y))
    bar = at.mark_rule(strokeWidth=1.5, opacity=0.55)
    layers = [
        *marks.fair_line("x", metrics[0].fair),
        *marks.fair_line("y", metrics[1].fair),
        bar.encode(x=alt.X("low:Q", **x), x2="high:Q"),
        bar.encode(y=alt.Y("y_low:Q", **y), y2="y_high:Q"),
        marks.points(at, series),
        at.mark_text(align="left", dx=7, dy=-9, fontSize=12, fontWeight="bold").encode(
            text="label:N", color=alt.ColorValue(pages.BLACK)
        ),
    ]
    return marks.panel(layers, title, f"With 95% intervals. {key}", 210)


def _labelled(data: pl.DataFrame, *axes: pl.DataFrame) -> pl.DataFrame:
    """Points that nearly coincide share one label, so that none is printed over another."""
    reach = []
    for column, axis in zip(("value", "y"), axes, strict=True):
        values = [*data[column], *marks.least(axis)]
        reach.append(_CROWDED * (max(values) - min(values)))
    points = data["value", "y"].rows()
    labels: dict[int, list[str]] = {}
    for number, (x, y) in enumerate(points):
        near = (
            other
            for other in labels
            if abs(x - points[other][0]) < reach[0] and abs(y - points[other][1]) < reach[1]
        )
        labels.setdefault(next(near, number), []).append(data["label"][number])
    joined = [", ".join(labels.get(number, [])) for number in range(len(data))]
    return data.with_columns(label=pl.Series(joined, dtype=pl.String))


def grid(table: Table) -> alt.LayerChart:
    """A shaded table, as a picture."""
    labels = [marks.wrapped(label, n, 34) for n, (label, _) in enumerate(table.rows)]
    values = [
        {"row": label, "column": column, "fill": SHADES[cell.shade]}
        | {"text": f"{cell.text} {cell.interval}"}
        for label, (_, cells) in zip(labels, table.rows, strict=True)
        for column, cell in zip(table.header[1:], cells, strict=True)
    ]
    base = alt.Chart({"values": values}).encode(
        x=alt.X("column:N", title=None, axis=alt.Axis(orient="top", labelAngle=0, ticks=False)),
        y=marks.down("row", labels),
    )
    layers = [
        base.mark_rect(stroke="white").encode(fill=alt.Fill("fill:N", scale=None)),
        base.mark_text(fontSize=11, color=pages.BLACK).encode(text="text:N"),
    ]
    caption = "with 95% intervals; shaded where a gap stands out after Bonferroni's correction"
    width = max(520, 220 + 135 * (len(table.header) - 1))
    return marks.panel(layers, table.title, caption, 29 * len(labels), width)
