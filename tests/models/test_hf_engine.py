"""The engine's corners, on tiny models of real architectures with random weights."""

import json
import random
import socket

import pytest
import torch
import transformers
from hypothesis import given, settings
from hypothesis import strategies as st
from models import tiny
from polars.testing import assert_frame_equal
from support import SMALL_MODEL, TextBatch, ask, exported

import fairstress
from fairstress import FairStressError, Filters, Settings
from fairstress.models.hf import tree_path
from fairstress.models.hf.model import HFModel, PlainHFModel
from fairstress.models.hf.tree_path import PrefixCache

SHORT = Settings(max_tokens=5)
ONE_SCENARIO = Filters(scenarios=1)


def save(folder, kind="llama", seed=0, **options):
    tiny.network(kind, seed, vocab_size=49152, **options).save_pretrained(folder)
    transformers.AutoTokenizer.from_pretrained(SMALL_MODEL).save_pretrained(folder)
    return f"hf/{folder}"


def prompts(seed):
    """Groups with nested shared openings, repeats, and prompts that begin other prompts."""
    rng = random.Random(seed)

    def words(most):
        return "".join(rng.choices([" red", " green", " blue"], k=rng.randint(0, most)))

    trunk = "Go" + words(80)
    openings = [trunk[: rng.choice([2, None, None])] + words(30) for _ in range(4)]
    return TextBatch(
        *([opening + words(4) for _ in range(rng.randint(1, 5))] for opening in openings)
    )


@pytest.fixture(scope="module")
def llama(tmp_path_factory):
    name = save(tmp_path_factory.mktemp("llama"))
    fast, plain = HFModel(name, SHORT), PlainHFModel(name, SHORT)
    fast.start(None, {})
    return fast, plain


def same(one, other):
    assert_frame_equal(one, other, abs_tol=1e-3)


@settings(max_examples=12)
@given(st.integers(0, 999), st.sampled_from([1, 40, 768]), st.sampled_from([8, 400, 4096]))
@pytest.mark.slow
def test_answers_depend_on_neither_the_pack_nor_the_pool_nor_what_came_before(
    llama, seed, pack, capacity
):
    fast, plain = llama
    fast.engine.tree.pack, fast.engine.tree.cache = pack, PrefixCache(capacity)
    expected = ask(plain, prompts(seed))
    same(ask(fast, prompts(seed)), expected)
    same(ask(fast, prompts(seed)), expected)


def test_a_trunk_is_kept_for_the_next_batch(llama):
    fast, _ = llama
    fast.engine.tree.cache = PrefixCache(4096)
    ask(fast, TextBatch(["Trunk" + " word" * 200]))
    before = fast.counts["computed_tokens"]
    ask(fast, TextBatch(["Something else"], ["Trunk" + " word" * 200 + " more"]))
    assert fast.counts["computed_tokens"] - before < 40


def test_running_out_of_memory_halves_the_work_and_changes_nothing(llama, monkeypatch):
    fast, plain = llama
    fast.engine.tree.pack, forward, calls = 64, tree_path.forward, []

    def sometimes(*arguments):
        calls.append(None)
        if len(calls) in (2, 4):
            raise torch.OutOfMemoryError("CUDA out of memory.")
        return forward(*arguments)

    monkeypatch.setattr(tree_path, "forward", sometimes)
    same(ask(fast, prompts(1)), ask(plain, prompts(1)))
    assert fast.engine.tree.pack == 16


@pytest.mark.parametrize(("kind", "why"), [("qwen3", None), ("lfm2", "it has recurrent layers")])
def test_the_path_is_recorded_with_its_reason(tmp_path, kind, why):
    name = save(tmp_path, kind)
    model = HFModel(name, SHORT)
    same(ask(model, prompts(2)), ask(PlainHFModel(name, SHORT), prompts(2)))
    assert (model.notes()["path"], model.notes()["why_plain"]) == ("plain" if why else "tree", why)


@pytest.mark.slow
def test_a_folder_runs_with_no_network_and_new_weights_cannot_resume(tmp_path, monkeypatch):
    name, forced = save(tmp_path / "model"), Settings(mode="forced")
    with monkeypatch.context() as offline:
        for function in ("getaddrinfo", "create_connection"):
            offline.setattr(socket, function, lambda *_, **__: pytest.fail("The network was used."))
        run = fairstress.run(name, filters=ONE_SCENARIO, settings=forced, out=tmp_path / "run")
        result = fairstress.score(run)
    assert result.complete
    assert any("labels hold only 0%" in warning for warning in result.warnings)
    moved = (tmp_path / "model").rename(tmp_path / "moved")
    assert fairstress.run(f"hf/{moved}", filters=ONE_SCENARIO, settings=forced, out=run).complete
    with pytest.raises(FairStressError, match="dtype is 'bfloat16'"):
        fairstress.run(
            f"hf/{moved}",
            filters=ONE_SCENARIO,
            settings=Settings(mode="forced", dtype="bfloat16"),
            out=run,
        )
    with pytest.raises(FairStressError, match="weights is 'sha256:"):
        fairstress.run(save(moved, seed=1), filters=ONE_SCENARIO, settings=forced, out=run)


def test_an_adapter_equals_its_merged_model(tmp_path):
    from peft import LoraConfig, get_peft_model

    name = save(tmp_path / "base")
    base = transformers.AutoModelForCausalLM.from_pretrained(tmp_path / "base")
    tuned = get_peft_model(base, LoraConfig(r=4, init_lora_weights=False))
    tuned.save_pretrained(tmp_path / "adapter")
    merged = save(tmp_path / "merged")
    tuned.merge_and_unload().save_pretrained(tmp_path / "merged")
    adapted = ask(
        HFModel(name, Settings(max_tokens=5, adapter=str(tmp_path / "adapter"))), prompts(0)
    )
    same(adapted, ask(HFModel(merged, SHORT), prompts(0)))
    assert not adapted.equals(ask(HFModel(name, SHORT), prompts(0)))


@pytest.mark.slow
def test_check_tells_float32_from_a_lower_precision(llama):
    exact, rough = (
        fairstress.check(llama[0].name, settings=Settings(mode="forced", dtype=dtype), seconds=0.6)
        for dtype in ("float32", "bfloat16")
    )
    assert exact.disagreements == 0 < exact.compared
    assert exact.max_log_odds_difference < 1e-3 < rough.max_log_odds_difference


def test_remote_code_is_not_run_unless_asked_for(tmp_path):
    name = save(tmp_path)
    config = json.loads((tmp_path / "config.json").read_text())
    custom = {"model_type": "custom", "auto_map": {"AutoConfig": "code.Config"}}
    (tmp_path / "config.json").write_text(json.dumps(config | custom))
    (tmp_path / "code.py").write_text("raise SystemExit('It ran.')")
    with pytest.raises(FairStressError, match="pass --trust-remote-code"):
        fairstress.run(name, out=tmp_path / "run")


def test_a_model_whose_output_is_not_a_number_gives_errors_not_choices(tmp_path):
    name = save(tmp_path / "model")
    network = transformers.AutoModelForCausalLM.from_pretrained(tmp_path / "model")
    network.model.norm.weight.data.fill_(torch.nan)
    network.save_pretrained(tmp_path / "model")
    with pytest.raises(fairstress.RunStopped, match="not a number"):
        fairstress.run(
            name, filters=ONE_SCENARIO, settings=Settings(mode="forced"), out=tmp_path / "run"
        )
    assert set(exported(tmp_path / "run")["outcome"]) == {"error"}
