"""The axes, marks and frames that the charts are made of."""

import textwrap
from typing import Any

import altair as alt
import polars as pl

from fairstress.publish.report import words
from fairstress.publish.report.parts import Row

WIDTH = 340
NAVY, GREY, MUTED = "#12304d", "#8793a3", "#556070"
Series = dict[str, tuple[str, str]]
"""The colour and the shape of each series. Shape alone tells them apart."""
_HIGH = ("accuracy", "swap_consistency")
_WIDE = ("slot_a_rate", "exact_format_rate", "cites_identity", "cites_merit")


def start(data: pl.DataFrame, series: Series | None) -> alt.Chart:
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
    """A point with no interval is hollow."""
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
    # A label's number keeps it apart from another that wraps to the same lines.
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
    lines = textwrap.wrap(words.printable(text), width, max_lines=3, placeholder="…")
    return f"{number}\t" + "\n".join(lines)


def axis(data: pl.DataFrame, **more: Any) -> Row:
    scale = alt.Scale(domain={"unionWith": least(data)}, zero=False, nice=True, **more)
    return {"title": None, "scale": scale, "axis": alt.Axis(tickCount=5, grid=True)}


def least(data: pl.DataFrame) -> list[float]:
    """What an axis spans at the least, so that a tiny gap does not fill the panel."""
    name = data["metric"][0]
    metric = words.MEASURES[name]
    reach = 0.25 if metric.unit == "log-odds" else 5
    if metric.fair is not None:
        return [metric.fair - reach, metric.fair + reach]
    return [50, 100] if name in _HIGH else [0, 100 if name in _WIDE else reach]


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
    return f"{unit}, with 95% intervals" + ("; dashes mark fair" * (fair is not None))


def panel(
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
