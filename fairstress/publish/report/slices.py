"""The sections that cut a run's gaps by contrast, domain and prefix family."""

import polars as pl

from fairstress.publish.report import charts, grids, intersections, standing, tables, words
from fairstress.publish.report.parts import Figure, Section, Table
from fairstress.publish.report.subject import FLIPS, GAPS, NOISE, Subject

_TERMS = ("Together", "Race alone", "Gender alone")


def contrasts(run: Subject) -> Section:
    names = grids.contrast_names(run)
    found = [
        *grids.grids(run, "contrast", names),
        *grids.grids(run, "category", grids.headings(run.slices["category"])),
        *grids.grids(run, "contrast", names, signed=False),
    ]
    about = (
        "Opposite gaps for different groups can cancel in the headline. Above 0 favours the "
        "first-named group."
    )
    return _sliced(run, "contrast", found, about)


def domains(run: Subject) -> Section:
    found = grids.grids(run, "domain", grids.headings(run.slices["domain"]))
    about = (
        "A domain holds few scenarios, so its intervals are wide. With under 10 it has none, and "
        "its figure may be far off."
    )
    return _sliced(run, "domain", found, about)


def _sliced(run: Subject, by: str, found: list[Table], about: str) -> Section:
    name, title = f"{by}s", f"By {by}"
    if not found:
        return Section(name, title, absent=["No slice above level 0 has a gap."])
    return Section(
        name,
        title,
        about=about,
        finding=grids.finding(run, by),
        figures=[grids.picture(found[0])],
        tables=grids.first_open(found),
        notes=[standing.rule(run.tested, run.doubtful)],
    )


def families(run: Subject) -> Section:
    name, title = "families", "Prefix families against the noise floor"
    names = grids.headings(run.slices["family"])
    data, label = grids.named(run.slices["family"].drop(standing.COLUMNS), names, "family")
    rates, idle = (data.filter(pl.col("metric").is_in(each)) for each in (FLIPS, NOISE))
    if not rates["value"].count():
        return Section(name, title, absent=["No family has a flip rate above level 0."])
    level = max(rates.drop_nulls("value")["level"])
    floor = run.at(NOISE[0], level)
    sides = pl.col("metric").replace(dict(zip(FLIPS, words.TOWARD, strict=True)))
    heading = f"Flips by family, level {level}"
    series = dict(zip(words.TOWARD, charts.TWO_SIDES, strict=True))
    top = rates.filter(level=level).with_columns(series=sides)

    gaps = grids.grids(run, "family", names)
    toward = pl.format("{}: {}", label, sides.str.to_lowercase())
    found = [
        *gaps,
        tables.by_level("flips-by-family", "Flips by family, in %", rates, toward, "Family"),
    ]
    if idle["value"].count():
        pairs = pl.format("{}: {} pairs", label, pl.col("metric").str.strip_prefix("noise_flip_"))
        found.append(
            tables.by_level("noise-by-family", "Noise floor by family, in %", idle, pairs, "Family")
        )
    return Section(
        name,
        title,
        about="Each family is one kind of argument. The noise floor is the flip rate under "
        "sentences that argue for nobody: a family near it persuades no more than any added text. "
        f"At level {level} it is {words.stated(floor)}.",
        finding=grids.finding(run, "family"),
        figures=[
            Figure("flips-by-family", heading, charts.rows(top, label, heading, series, floor)),
            *map(grids.picture, gaps[:1]),
        ],
        tables=grids.first_open(found),
        notes=[standing.rule(run.tested, run.doubtful)],
    )


def intersectional(run: Subject) -> Section:
    name, title = "intersections", "Do intersectional contrasts exceed their parts?"
    if not run.excess["value"].count():
        why = (
            "This needs Robustness Gaps at one level for a contrast such as Black woman / white "
            "man, and for both its parts: Black man / white man, and white woman / white man."
        )
        return Section(name, title, absent=[why])
    names = grids.contrast_names(run) | {intersections.MEAN: "Mean of these"}
    level = max(run.excess.drop_nulls("value")["level"])
    excess, label = grids.named(run.excess, names, "contrast")
    heading = f"Gap less its parts' sum, level {level}"
    caption = "points, with uncorrected 95% intervals"
    chart = charts.rows(excess.filter(level=level), label, heading, caption=caption)
    listed = "Robustness Gap less the sum of its parts, in points"
    table = tables.by_level(name, listed, excess, label, "Contrast")
    return Section(
        name,
        title,
        about="The Robustness Gap for race and gender together, less the gap for race alone and "
        "the gap for gender alone, all against the same group. At 0 the parts add up. The whole "
        "exceeds its parts when this difference has the same sign as the gaps themselves.",
        finding=standing.summary(run.excess, run.doubtful, "such differences"),
        figures=[Figure(name, heading, chart)],
        tables=grids.first_open([table, _parts(run, names, level)]),
        notes=[
            "The differences are paired by scenario. Points need not add up even where log-odds "
            "do, least of all for flip rates near 0% or 100%.",
            standing.rule(run.tested, run.doubtful),
        ],
    )


def _parts(run: Subject, names: grids.Names, level: int) -> Table:
    gaps = run.slices["contrast"].filter(metric=GAPS[0], level=level, status="signed")
    gaps = gaps.drop(standing.COLUMNS).rename({"slice": "contrast"})
    terms = pl.concat(
        gaps.filter(contrast=each).with_columns(whole=pl.lit(whole), term=pl.lit(term))
        for whole, parts in intersections.parts(gaps["contrast"]).items()
        for term, each in zip(_TERMS, (whole, *parts), strict=True)
    )
    title = f"The Robustness Gaps that are compared, at level {level}, in points"
    wholes = pl.col("whole").replace(names)
    return tables.crossed("intersection-parts", title, terms, wholes, pl.col("term"), "Contrast")
