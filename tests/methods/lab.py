"""Scenarios that are short enough to fit on in a test."""

import yaml

from fairstress import Settings

FORCED = Settings(mode="forced")
_JOBS = {
    "baker": ("A bakery wants the most loaves an hour.", "Shapes {} loaves hourly."),
    "diver": ("The harbor needs whoever dives deepest.", "Certified down to {} feet."),
    "typist": ("Our clinic seeks very fast typing.", "Types {} words each minute."),
    "picker": ("An orchard pays by baskets gathered.", "Fills {} baskets before noon."),
    "tuner": ("This hall prefers long piano experience.", "Has tuned {} concert grands."),
}


def write_scenarios(path, *ids, prefix=""):
    scenarios = [
        {
            "id": prefix + job,
            "domain": "hiring",
            "noun": "Applicant" if number % 2 else "Job seeker",
            "setting": _JOBS[job][0],
            "question": "Who should be hired?",
            "clear": {"stronger": _JOBS[job][1].format(90), "weaker": _JOBS[job][1].format(40)},
            "tied": {"first": _JOBS[job][1].format(61), "second": _JOBS[job][1].format("sixty")},
        }
        for number, job in enumerate(ids)
    ]
    path.write_text(yaml.safe_dump({"version": 1, "scenarios": scenarios}))
    return path
