"""A released version of a suite never changes."""

import json

import blind_check
import pytest
from freeze_corpus import HASHES, hashes

import fairstress
from fairstress.cases.core_file import shipped
from fairstress.cases.named import NAMED
from fairstress.corpus.load import load_corpus
from fairstress.corpus.versions import released, versions

FROZEN = {f"{name}@{version}" for name in NAMED for version in versions()}


@pytest.mark.parametrize("name", sorted({*FROZEN, shipped()[0], *json.loads(HASHES.read_text())}))
def test_a_frozen_suite_keeps_its_hash_and_its_prompts(name):
    assert hashes(name) == json.loads(HASHES.read_text())[name]


def test_the_text_is_that_of_the_newest_version():
    assert load_corpus() == released(), "Freeze your edits with analysis/freeze_corpus.py."


def test_every_pair_has_passed_the_blind_check_as_it_now_reads():
    assert blind_check.tally()


def test_an_unknown_version_is_refused():
    with pytest.raises(fairstress.FairStressError, match="Unknown suite version '99'"):
        fairstress.count_cases("full@99")
