"""Get back the text of a run's cases. The run stores none of its prompts."""

from pathlib import Path

from fairstress.cases.design import setup_key
from fairstress.cases.expand import Selection, all_blocks
from fairstress.cases.filters import Filters
from fairstress.cases.generated import GeneratedSuite
from fairstress.cases.resolve import open_suite
from fairstress.cases.suite import Suite
from fairstress.corpus.schema import Corpus
from fairstress.errors import FairStressError
from fairstress.runs.store import Store


class Texts:
    """The prompts of a few scenarios. Raises `FairStressError` if their text is not to be had."""

    def __init__(self, store: Store, corpus: Corpus | None, scenarios: list[str]) -> None:
        self._design = store.design
        self._suite = _rebuilt(store, corpus, scenarios) if corpus else _reopened(store, scenarios)
        self._keys = self._suite.design.setups.select(setup_key()).to_series().to_list()
        self._ids = self._suite.design.prefixes["id"].to_list()

    def prompts(self, setup: int, prefixes: list[int]) -> list[str]:
        """The numbers are the run's."""
        own = [self._ids.index(self._design.prefixes["id"][prefix]) for prefix in prefixes]
        return self._suite.prompts(self._own(setup), own)

    def displays(self, setup: int) -> tuple[str, str]:
        return self._suite.displays(self._own(setup))

    def _own(self, setup: int) -> int:
        return self._keys.index(self._design.setups[setup].select(setup_key()).item())


def _rebuilt(store: Store, corpus: Corpus, scenarios: list[str]) -> Suite:
    info = store.manifest.suite
    kept = tuple(each for each in corpus.scenarios if each.id in scenarios)
    few = corpus.model_copy(update={"scenarios": kept})
    selection = Selection.crossed(all_blocks(few), [prefix.id for prefix in few.prefixes])
    return GeneratedSuite(info.name, few, info.corpus, selection, placement=info.placement)


def _reopened(store: Store, scenarios: list[str]) -> Suite:
    info = store.manifest.suite
    if "hf://" in info.corpus + info.name:
        raise FairStressError(f"It is on the Hub, at {info.name}, and a report downloads nothing.")
    suite = open_suite(Path(info.name), Filters(scenario=scenarios))
    if suite.info.hash != info.hash:
        raise FairStressError(f"{info.name} has changed since the run.")
    return suite
