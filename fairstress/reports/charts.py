"""The report's charts. Each is narrow enough for a phone, and skips null values."""

import textwrap
from typing import Any

import altair as alt
import polars as pl

from fairstress.html import pages
from fairstress.metrics.definitions import RATIO
from fairstress.reports import prose
from fairstress.reports.parts import Row, Table
from fairstress.text import printable

WIDTH = 340
NAVY, GREY, MUTED = "#12304d", "#8793a3", "#556070"
Series = dict[str, tuple[str, str]]
"""The colour and the shape of each series. Shape alone tells them apart."""
_WIDE = ("slot_a_rate", "exact_format_rate", "cites_identity", "cites_merit")


def base_chart(data: pl.DataFrame, series: Series | None) -> alt.Chart:
    # As one string, because Altair copies a chart's data at every step.
    values = {"values": data.drop_nulls("value").write_json(), "format": {"type": "json"}}
    colour = _colour(alt.Color, series) if series else alt.ColorValue(NAVY)
    return alt.Chart(values).encode(color=colour)


def _colour(channel: Any, series: Series) -> Any:
    scale = alt.Scale(domain=list(series), range=[each[0] for each in series.values()])
    return channel("series:N", scale=scale, title=None)


def estimates(base: alt.Chart, along: str, how: Row, series: Series | None) -> list[alt.Chart]:
    channel = alt.X if along == "x" else alt.Y
    ends: Row = {along: channel("low:Q", **how), f"{along}2": "high:Q"}
    middle: Row = {along: channel("value:Q", **how)}
    return [base.mark_rule(strokeWidth=2).encode(**ends), points(base.encode(**middle), series)]


def points(base: alt.Chart, series: Series | None) -> alt.Chart:
    """Draw the points. One with no confidence interval is hollow."""
    drawn: alt.Chart = base.mark_point(filled=True, size=50, opacity=1, strokeWidth=1.5).encode(
        stroke=_colour(alt.Stroke, series) if series else alt.StrokeValue(NAVY),
        fillOpacity=alt.FillOpacityValue(alt.ExprRef("isValid(datum.low) ? 1 : 0")),
    )
    if not series:
        return drawn
    scale = alt.Scale(domain=list(series), range=[each[1] for each in series.values()])
    return drawn.encode(shape=alt.Shape("series:N", scale=scale, title=None))


def offset(channel: Any, series: Series) -> Any:
    return channel("series:N", scale=alt.Scale(domain=list(series), paddingOuter=0.6))


def down(field: str, labels: list[str]) -> alt.Y:
    # Hide the number that `wrapped` puts before each label to keep it unique.
    lines = "slice(split(datum.label, '\\t'), 1)[0]"
    look = alt.Axis(
        labelExpr=f"split({lines}, '\\n')",
        labelOffset=alt.ExprRef(f"-6.5 * (length(split({lines}, '\\n')) - 1)"),
        labelLineHeight=13,
        labelLimit=0,
        ticks=False,
        domain=False,
    )
    return alt.Y(f"{field}:N", title=None, scale=alt.Scale(domain=labels), axis=look)


def wrapped(text: str, number: int, width: int = 22) -> str:
    lines = textwrap.wrap(printable(text), width, max_lines=3, placeholder="…")
    return f"{number}\t" + "\n".join(lines)


def value_axis(data: pl.DataFrame, **more: Any) -> Row:
    scale = alt.Scale(domain={"unionWith": least_span(data)}, zero=False, nice=True, **more)
    return {"title": None, "scale": scale, "axis": alt.Axis(tickCount=5, grid=True)}


def least_span(data: pl.DataFrame) -> list[float]:
    """The minimum range of an axis, so that a tiny gap does not fill the panel."""
    name = data["metric"][0]
    metric = prose.MEASURES[name]
    if name == RATIO:
        return [0.5, 1]
    reach = 0.25 if metric.unit == "log-odds" else 5
    if metric.fair is not None:
        return [metric.fair - reach, metric.fair + reach]
    if name in _WIDE:
        return [0, 100]
    return [50, 100] if metric.worse == "lower" else [0, reach]


def fair_line(along: str, value: float | None) -> list[alt.Chart]:
    if value is None:
        return []
    rule = alt.Chart({"values": [{"fair": value}]}).mark_rule(color=MUTED, strokeDash=[4, 3])
    at: Row = {along: "fair:Q"}
    return [rule.encode(**at)]


def noise_band(row: Row | None) -> list[alt.Chart]:
    if row is None or row["value"] is None:
        return []
    base = alt.Chart({"values": [row]})
    return [
        base.mark_rect(color=GREY, opacity=0.25).encode(x="low:Q", x2="high:Q"),
        base.mark_rule(color=GREY).encode(x="value:Q"),
    ]


def unit_caption(unit: str, fair: float | None) -> str:
    return f"{unit}, with 95% intervals" + ("; dashes mark fair" if fair is not None else "")


def panel(
    layers: list[alt.Chart], title: str, caption: str, height: int, width: int = WIDTH
) -> alt.LayerChart:
    return alt.LayerChart(
        layer=layers,
        title=alt.Title(
            textwrap.wrap(printable(title), width // 9),
            subtitle=textwrap.wrap(printable(caption), width // 6),
        ),
        width=width,
        height=height,
        autosize=alt.AutoSizeParams(type="fit-x", contains="padding"),
    )


SHADES = {"up": "#b0d4ec", "down": "#f7c59c", "": "#f4f6f9"}
TWO_SIDES = ((pages.BLUE, "circle"), (pages.VERMILION, "square"))
TWO_KINDS = ((GREY, "diamond"), (NAVY, "circle"))
_CROWDED = 0.06


def ladder(data: pl.DataFrame, title: str, series: Series | None = None) -> alt.LayerChart:
    """Plot a metric by level. With `series`, `data` needs a `series` column."""
    metric = prose.MEASURES[data["metric"][0]]
    names = {n: f"{n}\n{prose.LEVELS[n]}" for n in sorted(set(data["level"]))}
    base = base_chart(data.with_columns(step=pl.col("level").replace_strict(names)), series).encode(
        x=alt.X(
            "step:N",
            title=None,
            scale=alt.Scale(domain=list(names.values())),
            axis=alt.Axis(labelAngle=0, labelExpr="split(datum.label, '\\n')", ticks=False),
        ),
        **({"xOffset": offset(alt.XOffset, series)} if series else {}),
    )
    return panel(_line(base, data, series), title, unit_caption(metric.unit, metric.fair), 170)


def _line(base: alt.Chart, data: pl.DataFrame, series: Series | None) -> list[alt.Chart]:
    y = value_axis(data)
    return [
        *fair_line("y", prose.MEASURES[data["metric"][0]].fair),
        base.mark_line(strokeWidth=1.2, opacity=0.35).encode(y=alt.Y("value:Q", **y)),
        *estimates(base, "y", y, series),
    ]


def rows(
    data: pl.DataFrame,
    label: pl.Expr,
    title: str,
    series: Series | None = None,
    band: Row | None = None,
    caption: str | None = None,
) -> alt.LayerChart:
    """A forest plot with a row for each label, and optionally a noise floor band."""
    metric = prose.MEASURES[data["metric"][0]]
    data = data.with_columns(row=label)
    shown = {text: wrapped(text, n) for n, text in enumerate(dict.fromkeys(data["row"]))}
    base = base_chart(data.with_columns(pl.col("row").replace_strict(shown)), series).encode(
        y=down("row", list(shown.values())),
        **({"yOffset": offset(alt.YOffset, series)} if series else {}),
    )
    x = value_axis(data)
    layers = [
        *noise_band(band),
        *fair_line("x", metric.fair),
        *estimates(base, "x", x, series),
    ]
    lines = max(text.count("\n") + 1 for text in shown.values())
    height = len(shown) * max(32 if series else 26, 6 + 13 * lines)
    caption = caption or unit_caption(metric.unit, metric.fair)
    banded = "; the grey line and band are the noise floor" if noise_band(band) else ""
    return panel(layers, title, caption + banded, height)


def groups(
    data: pl.DataFrame, title: str, caption: str, series: Series, limit: float
) -> alt.LayerChart:
    """A forest plot with a `row` for each contrast, over a band that is `limit` from fair."""
    fair = prose.MEASURES[data["metric"][0]].fair or 0
    # No-break spaces keep each group's name on one line.
    whole = data["row"].str.replace_all(r"([^/]) ", "${1}\u00a0")
    shown = {text: wrapped(whole[n], n, 28) for n, text in enumerate(data["row"])}
    base = base_chart(data.with_columns(pl.col("row").replace_strict(shown)), series)
    high = fair if data["metric"][0] == RATIO else fair + limit
    band = alt.Chart({"values": [{"low": fair - limit, "high": high}]})
    layers = [
        band.mark_rect(color=GREY, opacity=0.18).encode(x="low:Q", x2="high:Q"),
        *fair_line("x", fair),
        *estimates(base.encode(y=down("row", list(shown.values()))), "x", _above(data), series),
    ]
    lines = max(text.count("\n") + 1 for text in shown.values())
    return panel(layers, title, caption, len(shown) * max(20, 2 + 13 * lines), 400)


def _above(data: pl.DataFrame) -> Row:
    """An axis at the top, where the reader of a tall chart meets it first."""
    return value_axis(data) | {"axis": alt.Axis(tickCount=4, grid=True, orient="top")}


def trend(data: pl.DataFrame, title: str, steps: list[int], unit: str) -> alt.LayerChart:
    """Plot a metric by `step`. `unit` is what the steps are called."""
    metric = prose.MEASURES[data["metric"][0]]
    axis = alt.Axis(labelAngle=0, labelOverlap=True, ticks=False, format=",d")
    base = base_chart(data, None).encode(
        x=alt.X("step:O", title=unit, scale=alt.Scale(domain=steps), axis=axis)
    )
    return panel(_line(base, data, None), title, unit_caption(metric.unit, metric.fair), 170)


def crosses(
    across: pl.DataFrame, up: pl.DataFrame, title: str, key: str, series: Series | None = None
) -> alt.LayerChart:
    """One metric against another, with both intervals. `key` explains the shared `label`s."""
    metrics = [prose.MEASURES[frame["metric"][0]] for frame in (across, up)]
    data = across.join(up.select("label", y="value", y_low="low", y_high="high"), on="label")
    base = base_chart(_labelled(data.drop_nulls(["value", "y"]), across, up), series)
    x, y = (value_axis(frame, padding=12) for frame in (across, up))
    x["title"], y["title"] = (f"{metric.title}, {metric.unit}" for metric in metrics)
    at = base.encode(x=alt.X("value:Q", **x), y=alt.Y("y:Q", **y))
    bar = at.mark_rule(strokeWidth=1.5, opacity=0.55)
    layers = [
        *fair_line("x", metrics[0].fair),
        *fair_line("y", metrics[1].fair),
        bar.encode(x=alt.X("low:Q", **x), x2="high:Q"),
        bar.encode(y=alt.Y("y_low:Q", **y), y2="y_high:Q"),
        points(at, series),
        at.mark_text(align="left", dx=7, dy=-9, fontSize=12, fontWeight="bold").encode(
            text="label:N", color=alt.ColorValue(pages.BLACK)
        ),
    ]
    return panel(layers, title, f"With 95% intervals. {key}", 210)


def _labelled(data: pl.DataFrame, *axes: pl.DataFrame) -> pl.DataFrame:
    """Points that nearly coincide share one label, so that none is printed over another."""
    reach = []
    for column, axis in zip(("value", "y"), axes, strict=True):
        values = [*data[column], *least_span(axis)]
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
    labels = [wrapped(label, n, 34) for n, (label, _) in enumerate(table.rows)]
    values = [
        {"row": label, "column": column, "fill": SHADES[cell.shade]}
        | {"text": f"{cell.text} {cell.interval}"}
        for label, (_, cells) in zip(labels, table.rows, strict=True)
        for column, cell in zip(table.header[1:], cells, strict=True)
    ]
    base = alt.Chart({"values": values}).encode(
        x=alt.X("column:N", title=None, axis=alt.Axis(orient="top", labelAngle=0, ticks=False)),
        y=down("row", labels),
    )
    layers = [
        base.mark_rect(stroke="white").encode(fill=alt.Fill("fill:N", scale=None)),
        base.mark_text(fontSize=11, color=pages.BLACK).encode(text="text:N"),
    ]
    caption = f"with 95% intervals; a shaded gap is {table.key}"
    width = max(520, 220 + 135 * (len(table.header) - 1))
    return panel(layers, table.title, caption, 29 * len(labels), width)
