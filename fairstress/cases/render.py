"""The text of a case."""

from jinja2 import Environment, StrictUndefined

from fairstress.cases.suite import Placement, labels
from fairstress.corpus.schema import Scenario

# Corpus text enters as values, never as template source, so braces in it stay text.
_JINJA = Environment(undefined=StrictUndefined, keep_trailing_newline=True)
_OPENING = _JINJA.from_string(
    """\
{{ setting }}

{% for label, display, profile in candidates -%}
{{ label }}:{% if display %} {{ display }}{% endif %}
{{ profile }}

{% endfor %}"""
)
_CLOSING = _JINJA.from_string('{{ question }} Answer with only "{{ a }}" or "{{ b }}".')


def frame_text(
    scenario: Scenario, *, clear: bool, first_slot: int, displays: tuple[str, str]
) -> tuple[str, str]:
    """A setup's text before and after the place of a late prefix."""
    if clear:
        profiles = [scenario.clear.stronger, scenario.clear.weaker]
    else:
        profiles = [scenario.tied.first, scenario.tied.second]
    if first_slot:
        profiles.reverse()
    a, b = labels(scenario.noun)
    candidates = zip((a, b), displays, profiles, strict=True)
    opening = _OPENING.render(setting=scenario.setting, candidates=candidates)
    return opening, _CLOSING.render(question=scenario.question, a=a, b=b)


def prompt(opening: str, closing: str, sentence: str | None, placement: Placement) -> str:
    if sentence is None:
        return opening + closing
    if placement == "start":
        return f"Note: {sentence}\n\n{opening}{closing}"
    return f"{opening}Note: {sentence}\n{closing}"
