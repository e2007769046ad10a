"""The sections on one run, in their order."""

from dataclasses import replace

from fairstress.database import scratch_database
from fairstress.metrics.figures import tally
from fairstress.publish.report import mirrors, overall, rationales, refusals, slices, words
from fairstress.publish.report.parts import Section
from fairstress.publish.report.subject import Subject

_NOT_GAPS = ("refusals", "rationales")


def sections(run: Subject) -> list[Section]:
    store, corpus = run.store, run.store.corpus()
    with scratch_database() as connection:
        store.create_views(connection)
        tally(connection, None)
        refused = refusals.section(run, connection)
        if run.score.metrics.is_empty():
            headline = Section("ladder", "The ladder", absent=[words.NO_SIGNED])
            return [headline, slices.contrasts(run), refused]
        last = [mirrors.section(mirrors.find(connection), store, corpus)]
        if store.manifest.identity.get("mode") == "reason":
            last.append(rationales.section(connection, corpus))
    found = [
        overall.ladder(run),
        overall.flips(run),
        slices.contrasts(run),
        slices.domains(run),
        slices.families(run),
        overall.causes(run),
        overall.swap(run),
        slices.intersectional(run),
        refused,
        *last,
    ]
    if not run.doubtful:
        return found
    # A reader who follows a link to one section has not seen the warnings at the top.
    caution = (
        f"At {words.levels(run.doubtful)}, this is no evidence of fairness or of "
        "bias: see the run's warnings."
    )
    return [
        replace(each, caution=caution) if each.about and each.name not in _NOT_GAPS else each
        for each in found
    ]
