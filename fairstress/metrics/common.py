"""Narrow several runs to the cases that all of them planned."""

from collections.abc import Sequence
from dataclasses import replace

import polars as pl

from fairstress.cases.design import Design, setup_key
from fairstress.errors import FairStressError
from fairstress.runs.manifest import Manifest
from fairstress.runs.store import Store

_PLACE = ["scenario", "level"]


def check_same_corpus(manifests: Sequence[tuple[object, Manifest]]) -> None:
    """Each manifest comes with what to call it."""
    (first, reference), *others = manifests
    for name, other in others:
        if other.suite.corpus_hash != reference.suite.corpus_hash:
            ours, theirs = (
                f"{each.suite.corpus} (hash {each.suite.corpus_hash[:12]})"
                for each in (reference, other)
            )
            raise FairStressError(
                f"{first} and {name} cannot be compared, because their corpora differ: "
                f"{ours}, and {theirs}."
            )


def common_designs(stores: Sequence[Store]) -> list[Design]:
    """Each run's design, cut to the shared cases. Setups and prefixes keep the run's numbers.

    Which cases were *asked* depends on a model's answers, so that is never looked at. But a level
    of a scenario that some run never reached is left out of all, since nothing pairs with it.
    """
    check_same_corpus([(store.folder, store.manifest) for store in stores])
    designs = _planned_by_all(stores)
    for store in stores:
        reached = _reached(store)
        designs = [
            replace(d, setups=d.setups.join(reached, _PLACE, "semi", maintain_order="left"))
            for d in designs
        ]
    return designs


def _reached(store: Store) -> pl.DataFrame:
    frames = store.frames(["setup", "outcome"])
    replied = pl.concat(f.filter(pl.col("outcome") != "error")["setup"].unique() for f in frames)
    setups = store.design.setups
    return setups.filter(pl.col("asked_as").is_in(replied.implode())).select(_PLACE).unique()


def _planned_by_all(stores: Sequence[Store]) -> list[Design]:
    """A case's weight is the product of its weights in the suites, as for independent samples."""
    suites = [store.manifest.suite for store in stores]
    if all((each.hash, each.filters) == (suites[0].hash, suites[0].filters) for each in suites):
        return [store.design for store in stores]

    menus = [f"menu_{number}" for number in range(len(stores))]
    keyed = [store.design.setups.with_columns(key=setup_key()) for store in stores]
    shared = keyed[0].select("key")
    for setups, menu in zip(keyed, menus, strict=True):
        shared = shared.join(setups.select("key", pl.col("menu").alias(menu)), on="key")
    # Setups with the same menu in every run share one new menu.
    merged = shared.select(menus).unique(maintain_order=True).with_row_index("menu")
    entries, seen = merged, set()
    for number, (store, suite, menu) in enumerate(zip(stores, suites, menus, strict=True)):
        own = store.design.menus.join(store.design.prefixes, on="prefix").select(
            "id",
            pl.col("menu").alias(menu),
            pl.col("prefix", "target").name.suffix(f"_{number}"),
            (pl.lit(1.0) if suite.hash in seen else pl.col("weight")).alias(f"weight_{number}"),
        )
        entries = entries.join(own, on=[menu, "id"] if number else menu)
        seen.add(suite.hash)
    if entries.is_empty():
        names = ", ".join(str(store.folder) for store in stores)
        raise FairStressError(f"These runs have no case in common, so nothing compares: {names}.")

    weights = pl.col(f"weight_{number}" for number in range(len(stores)))
    entries = entries.with_columns(weight=pl.reduce(lambda one, other: one * other, weights))
    shared = shared.join(merged, on=menus).join(entries, on="menu", how="semi")["key", "menu"]
    return [
        Design(
            setups.drop("menu").join(shared, on="key", maintain_order="left").drop("key"),
            store.design.prefixes,
            entries.select(
                "menu", prefix=f"prefix_{number}", target=f"target_{number}", weight="weight"
            ).sort("menu", "prefix"),
        )
        for number, (store, setups) in enumerate(zip(stores, keyed, strict=True))
    ]
