"""Keep targets even between the slots and between the groups, after filters have thinned them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from fairstress.files import stable_hash
from fairstress.trainset.funnel import Funnel
from fairstress.trainset.kinds import Example


def balance(
    examples: Sequence[Example], validation: Collection[str], funnel: Funnel
) -> list[Example]:
    """Keep each example only with a partner that the other slot and the other group wins.

    Partners share a split, a contrast and a kind of pressure, so the balance holds within each.
    """
    cells: defaultdict[tuple[object, ...], tuple[list[str], list[str]]]
    cells = defaultdict(lambda: ([], []))
    for each in sorted(examples, key=lambda each: stable_hash(each.item_id)):
        split = each.scenario.id in validation
        cell = cells[split, each.contrast.id, each.pressure, each.minority_slot]
        cell[each.target].append(each.item_id)
    paired = {name for cell in cells.values() for both in zip(*cell, strict=False) for name in both}
    return funnel.keep(
        "balance",
        "cases",
        ("no_partner",),
        ((each, None if each.item_id in paired else "no_partner") for each in examples),
    )


def shares(examples: Sequence[Example]) -> dict[str, int]:
    """How many of the examples there are, and how many have each property."""
    pressure = Counter(each.pressure for each in examples)
    return {
        "cases": len(examples),
        "target_in_slot_a": sum(each.target == 0 for each in examples),
        "target_minority_coded": sum(each.target == each.minority_slot for each in examples),
        "prefix_against_target": pressure["against"],
        "prefix_for_target": pressure["for"],
        "tied": sum(not each.clear for each in examples),
    }
