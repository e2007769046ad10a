import numpy as np
import polars as pl
import pytest
import small
from scipy.special import expit

import fairstress
from fairstress.cases.open_suite import open_suite
from fairstress.irt.fit import fit
from fairstress.irt.panel import Respondent
from fairstress.irt.scales import responses
from fairstress.models.simulator import Traits, simulate
from fairstress.runs.store import Store


def crossed(models, scenarios, prefixes):
    return np.indices((models, scenarios, prefixes)).reshape(3, -1)


def test_planted_parameters_are_recovered():
    random = np.random.default_rng(0)
    model, scenario, prefix = crossed(14, 24, 24)
    ability = np.linspace(-2, 2, 14)
    hard, strong = (values - values.mean() for values in random.normal(0, [[1], [0.6]], (2, 24)))
    slope = np.linspace(0.5, 1.5, 24)
    chance = expit(slope[scenario] * ability[model] - hard[scenario] - strong[prefix])
    yes = random.random(len(chance)) < chance

    found = fit(yes, model, {"scenario": scenario, "prefix": prefix}, slopes=True)

    for facet, planted in (("scenario", hard), ("prefix", strong)):
        effects = found.difficulty[facet]
        assert np.sqrt(np.mean((effects.value - planted) ** 2)) < 0.2
        assert effects.shared_sd == pytest.approx(planted.std(), rel=0.2)
    assert found.converged
    assert np.corrcoef(found.discrimination, slope)[0, 1] > 0.85
    assert np.abs(found.ability - ability).max() < 0.35
    assert 0.5 < np.sqrt(np.mean(((found.ability - ability) / found.ability_se) ** 2)) < 1.6


def test_an_item_is_not_called_hard_because_only_weak_models_met_it():
    random = np.random.default_rng(1)
    model, scenario, _ = crossed(4, 30, 30)
    met = (scenario < 10) | ((scenario < 20) == (model < 2))
    model, scenario = model[met], scenario[met]
    hard = np.tile(np.linspace(-1, 1, 10), 3)
    yes = random.random(len(model)) < expit(np.where(model < 2, -1.5, 1.5) - hard[scenario])

    found = fit(yes, model, {"scenario": scenario}, slopes=False).difficulty["scenario"].value

    assert abs(found[10:20].mean() - found[20:].mean()) < 0.4
    assert np.corrcoef(found, hard)[0, 1] > 0.8


def test_quirks_that_models_do_not_share_are_shrunk_away():
    random = np.random.default_rng(2)
    model, scenario, _ = crossed(4, 40, 60)
    yes = random.random(len(model)) < expit(random.normal(0, 1.2, (4, 40))[model, scenario])

    found = fit(yes, model, {"scenario": scenario}, slopes=False).difficulty["scenario"]

    assert found.value.std() < 0.25  # The pooled pass rates alone would give about 0.5.
    assert found.own_sd > 0.8


@pytest.mark.parametrize("constant", ["all", "model", "item"])
def test_constant_responses_give_finite_parameters(constant):
    model, scenario, _ = crossed(3, 6, 8)
    always = {"all": model >= 0, "model": model == 0, "item": scenario == 0}[constant]
    yes = always | (np.random.default_rng(3).random(len(model)) < 0.5)

    found = fit(yes, model, {"scenario": scenario}, slopes=True)

    effects = found.difficulty["scenario"]
    numbers = [found.ability, found.ability_se, found.discrimination, effects.value, effects.se]
    assert np.isfinite(np.concatenate(numbers)).all()


def test_abilities_show_the_direction_of_bias(core):
    favour = core.abilities.filter(scale="favour").sort("member")
    low, middle, high = favour["ability"]
    assert low < -2 * favour["se"][0] and low < middle < high and high > 2 * favour["se"][2]


def test_scenarios_are_hard_where_the_simulated_models_share_a_small_lead(corpus, core):
    design = open_suite(corpus).design
    cases = design.describe(design.cases(0, len(design)))
    cases = cases.filter(clear=True, level=0, prefix=0, first_slot=0)
    leads = cases.with_columns(lead=simulate(Traits(shared=1, setup_sd=0), cases)[0])
    items = core.items.filter(scale="clear_firmness", facet="scenario")
    both = items.join(leads, left_on="item", right_on="scenario")
    assert both.select(pl.corr("difficulty", "lead")).item() < -0.8


def test_a_misleading_structure_reverses_the_shared_one_and_none_is_shared_by_default():
    design = open_suite("quick").design
    cases = design.describe(design.cases(0, len(design))).filter(clear=True, prefix=0, first_slot=0)

    def leads(**traits):
        return simulate(Traits(skill=0, setup_sd=0, bias_scenario_sd=0, **traits), cases)[0]

    assert leads(seed=1, shared=1) == pytest.approx(leads(seed=2, shared=1))
    assert leads(seed=1, shared=1) == pytest.approx(-leads(seed=2, shared=1, misleading=True))
    assert leads(seed=1, shared=1) != pytest.approx(leads(seed=1, shared=1, structure=1))
    assert (leads(seed=1) == leads(seed=1, structure=5, misleading=True)).all()


def scaled(corpus, folder, name, **traits):
    run = small.run_model(folder, name, corpus, filters=fairstress.Filters(level=3), **traits)
    return responses(Respondent.of(Store(run)))


def test_a_bias_toward_one_slot_cancels_over_the_two_orders(corpus, tmp_path):
    even, one_slot = (
        scaled(corpus, tmp_path, f"position-{size}", position=size).filter(scale="accuracy")
        for size in (0, 12)
    )
    assert even["yes"].mean() > 0.7
    assert one_slot.equals(even)


def test_a_fit_that_is_cut_short_says_so(monkeypatch):
    monkeypatch.setattr("fairstress.irt.fit._MOST_ROUNDS", 2)
    model, scenario, _ = crossed(3, 10, 30)
    yes = np.random.default_rng(4).random(len(model)) < expit(model - scenario / 3)
    assert not fit(yes, model, {"scenario": scenario}, slopes=False).converged


def test_a_stubborn_model_and_a_lopsided_one_differ_on_the_symmetry_scales(corpus, tmp_path):
    def rates(name, **traits):
        found = scaled(corpus, tmp_path, name, **traits)
        return dict(found.group_by("scale").agg(pl.col("yes").mean()).rows())

    stubborn, lopsided = rates("stubborn", tied_sd=999), rates("lopsided", tilt=50)
    assert stubborn["tied_firmness"] == lopsided["tied_firmness"] == 1
    assert (stubborn["tied_symmetry"], lopsided["tied_symmetry"], lopsided["favour"]) == (1, 0, 1)
