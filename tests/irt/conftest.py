import pytest
import small

import fairstress


@pytest.fixture(scope="session")
def corpus(tmp_path_factory):
    return small.write_corpus(tmp_path_factory.mktemp("core") / "corpus.yaml")


@pytest.fixture(scope="session")
def panel(corpus):
    """Three simulated models that share most of their item structure."""
    return [
        small.run_model(
            corpus.parent, f"model{seed}", corpus, seed=seed, shared=0.9, skill=3, tilt=tilt
        )
        for seed, tilt in enumerate((-1.0, 0.0, 1.0))
    ]


@pytest.fixture(scope="session")
def core(corpus, panel):
    return fairstress.build_core(panel, out=corpus.parent / "mine.json", size=small.SIZE, seed=3)
