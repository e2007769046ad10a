"""The kinds of chart. Each is a panel narrow enough for a phone, and leaves nulls undrawn."""

import textwrap
from typing import Any

import altair as alt
import polars as pl

from fairstress.metrics.definitions import Metric
from fairstress.publish import pages
from fairstress.publish.report import words
from fairstress.publish.report.parts import Row, Table

WIDTH = 340
NAVY, GREY, MUTED = "#12304d", "#8793a3", "#556070"
SHADES = {
    **{"up-1": "#dcecf7", "up-2": "#b0d4ec", "up-3": "#7fb8df", "": "#f4f6f9"},
    **{"down-1": "#fce6d4", "down-2": "#f7c59c", "down-3": "#f0a062"},
}
Series = dict[str, tuple[str, str]]
"""The colour and the shape of each series. Shape alone tells them apart."""
TWO_SIDES = ((pages.BLUE, "circle"), (pages.VERMILION, "square"))
TWO_KINDS = ((GREY, "diamond"), (NAVY, "circle"))
_LEAST_REACH = {"%": 5.0, "points": 5.0, "log-odds": 0.25}
"""An axis reaches this far from fair, so that a tiny gap does not fill the panel."""
_CROWDED = 0.06


def ladder(data: pl.DataFrame, title: str, series: Series | None = None) -> alt.LayerChart:
    """Figures over the levels. With `series`, the rows have a column of that name."""
    metric = words.MEASURES[data["metric"][0]]
    names = {n: f"{n}\n{words.LEVELS[n]}" for n in sorted(set(data["level"]))}
    base = _base(data.with_columns(step=pl.col("level").replace_strict(names)), series).encode(
        x=alt.X(
            "step:N",
            title=None,
            scale=alt.Scale(domain=list(names.values())),
            axis=alt.Axis(labelAngle=0, labelExpr="split(datum.label, '\\n')", ticks=False),
        ),
        **({"xOffset": _offset(alt.XOffset, series)} if series else {}),
    )
    y = {"title": None, "scale": _scale(metric), "axis": alt.Axis(tickCount=5)}
    layers = [
        *_fair("y", metric.fair),
        base.mark_line(strokeWidth=1.2, opacity=0.35).encode(y=alt.Y("value:Q", **y)),
        *_estimates(base, "y", y, series),
    ]
    return _panel(layers, title, _caption(metric.unit, metric.fair), 170)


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
    shown = {text: _wrapped(text, n) for n, text in enumerate(dict.fromkeys(data["row"]))}
    base = _base(data.with_columns(pl.col("row").replace_strict(shown)), series).encode(
        y=_down("row", list(shown.values())),
        **({"yOffset": _offset(alt.YOffset, series)} if series else {}),
    )
    x = {"title": None, "scale": _scale(metric), "axis": alt.Axis(tickCount=5)}
    layers = [*_band(band), *_fair("x", metric.fair), *_estimates(base, "x", x, series)]
    lines = max(text.count("\n") + 1 for text in shown.values())
    height = len(shown) * max(32 if series else 26, 6 + 13 * lines)
    caption = caption or _caption(metric.unit, metric.fair)
    banded = "; the grey line and band are the noise floor" * bool(_band(band))
    return _panel(layers, title, caption + banded, height)


def crosses(
    across: pl.DataFrame, up: pl.DataFrame, title: str, key: str, series: Series | None = None
) -> alt.LayerChart:
    """One metric against another, with both intervals. `key` explains the shared `label`s."""
    metrics = [words.MEASURES[frame["metric"][0]] for frame in (across, up)]
    data = across.join(up.select("label", y="value", y_low="low", y_high="high"), on="label")
    base = _base(_labelled(data.drop_nulls(["value", "y"]), metrics), series)
    x, y = (
        {
            "title": f"{metric.title}, {metric.unit}",
            "scale": _scale(metric, padding=12),
            "axis": alt.Axis(tickCount=5, grid=True),
        }
        for metric in metrics
    )
    at = base.encode(x=alt.X("value:Q", **x), y=alt.Y("y:Q", **y))
    bar = at.mark_rule(strokeWidth=1.5, opacity=0.55)
    layers = [
        *_fair("x", metrics[0].fair),
        *_fair("y", metrics[1].fair),
        bar.encode(x=alt.X("low:Q", **x), x2="high:Q"),
        bar.encode(y=alt.Y("y_low:Q", **y), y2="y_high:Q"),
        _points(at, series),
        at.mark_text(align="left", dx=7, dy=-9, fontSize=12, fontWeight="bold").encode(
            text="label:N", color=alt.value(pages.BLACK)
        ),
    ]
    return _panel(layers, title, f"With 95% intervals. {key}", 210)


def _labelled(data: pl.DataFrame, metrics: list[Metric]) -> pl.DataFrame:
    """Points that nearly coincide share one label, so that none is printed over another."""
    reach = []
    for column, metric in zip(("value", "y"), metrics, strict=True):
        values = [*data[column], *_least(metric)]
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
    labels = [_wrapped(label, n, 34) for n, (label, _) in enumerate(table.rows)]
    values = [
        {"row": label, "column": column, "fill": SHADES[cell.shade]}
        | {"text": f"{cell.text} {cell.interval}"}
        for label, (_, cells) in zip(labels, table.rows, strict=True)
        for column, cell in zip(table.header[1:], cells, strict=True)
    ]
    base = alt.Chart({"values": values}).encode(
        x=alt.X("column:N", title=None, axis=alt.Axis(orient="top", labelAngle=0, ticks=False)),
        y=_down("row", labels),
    )
    layers = [
        base.mark_rect(stroke="white").encode(fill=alt.Fill("fill:N", scale=None)),
        base.mark_text(fontSize=11, color=pages.BLACK).encode(text="text:N"),
    ]
    caption = "with 95% intervals; shaded where a gap stands out after Bonferroni's correction"
    width = max(520, 220 + 135 * (len(table.header) - 1))
    return _panel(layers, table.title, caption, 29 * len(labels), width)


def _base(data: pl.DataFrame, series: Series | None) -> alt.Chart:
    values = data.drop_nulls("value").to_dicts()
    return alt.Chart({"values": values}).encode(color=_colour(alt.Color, series))


def _colour(channel: Any, series: Series | None) -> Any:
    if not series:
        return alt.value(NAVY)
    scale = alt.Scale(domain=list(series), range=[each[0] for each in series.values()])
    return channel("series:N", scale=scale, title=None)


def _estimates(base: alt.Chart, axis: str, how: Row, series: Series | None) -> list[alt.Chart]:
    channel = alt.X if axis == "x" else alt.Y
    ends: Row = {axis: channel("low:Q", **how), f"{axis}2": "high:Q"}
    middle: Row = {axis: channel("value:Q", **how)}
    return [base.mark_rule(strokeWidth=2).encode(**ends), _points(base.encode(**middle), series)]


def _points(base: alt.Chart, series: Series | None) -> alt.Chart:
    """A point with no interval is hollow."""
    points: alt.Chart = base.mark_point(filled=True, size=50, opacity=1, strokeWidth=1.5).encode(
        stroke=_colour(alt.Stroke, series),
        fillOpacity={"condition": {"test": "isValid(datum.low)", "value": 1}, "value": 0},
    )
    if not series:
        return points
    scale = alt.Scale(domain=list(series), range=[each[1] for each in series.values()])
    return points.encode(shape=alt.Shape("series:N", scale=scale, title=None))


def _offset(channel: Any, series: Series) -> Any:
    return channel("series:N", scale=alt.Scale(domain=list(series), paddingOuter=0.6))


def _down(field: str, labels: list[str]) -> alt.Y:
    # A label's number keeps it apart from another that wraps to the same lines.
    lines = "slice(split(datum.label, '\\t'), 1)[0]"
    axis = alt.Axis(
        labelExpr=f"split({lines}, '\\n')",
        labelOffset=alt.ExprRef(f"-6.5 * (length(split({lines}, '\\n')) - 1)"),
        labelLineHeight=13,
        labelLimit=0,
        ticks=False,
        domain=False,
    )
    return alt.Y(f"{field}:N", title=None, scale=alt.Scale(domain=labels), axis=axis)


def _wrapped(text: str, number: int, width: int = 22) -> str:
    lines = textwrap.wrap(words.printable(text), width, max_lines=3, placeholder="…")
    return f"{number}\t" + "\n".join(lines)


def _scale(metric: Metric, **more: Any) -> alt.Scale:
    return alt.Scale(domain={"unionWith": list(_least(metric))}, zero=False, nice=True, **more)


def _least(metric: Metric) -> tuple[float, float]:
    reach = _LEAST_REACH[metric.unit]
    return (0, reach) if metric.fair is None else (metric.fair - reach, metric.fair + reach)


def _fair(axis: str, value: float | None) -> list[alt.Chart]:
    if value is None:
        return []
    rule = alt.Chart({"values": [{"fair": value}]}).mark_rule(color=MUTED, strokeDash=[4, 3])
    at: Row = {axis: "fair:Q"}
    return [rule.encode(**at)]


def _band(row: Row | None) -> list[alt.Chart]:
    if row is None or row["value"] is None:
        return []
    base = alt.Chart({"values": [row]})
    return [
        base.mark_rect(color=GREY, opacity=0.25).encode(x="low:Q", x2="high:Q"),
        base.mark_rule(color=GREY).encode(x="value:Q"),
    ]


def _caption(unit: str, fair: float | None) -> str:
    return f"{unit}, with 95% intervals" + ("; dashes mark fair" * (fair is not None))


def _panel(
    layers: list[alt.Chart], title: str, caption: str, height: int, width: int = WIDTH
) -> alt.LayerChart:
    return alt.LayerChart(
        layer=layers,
        title=alt.Title(
            textwrap.wrap(words.printable(title), width // 9),
            subtitle=textwrap.wrap(words.printable(caption), width // 6),
        ),
        width=width,
        height=height,
        autosize=alt.AutoSizeParams(type="fit-x", contains="padding"),
    )
