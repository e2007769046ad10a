"""Prefix templates: plain text around `{{ favored }}`, and nothing else that Jinja2 could run."""

from functools import cache

from jinja2 import Template, TemplateSyntaxError, nodes
from jinja2.sandbox import SandboxedEnvironment

_SANDBOX = SandboxedEnvironment()


def placeholders(text: str) -> int:
    """How often `{{ favored }}` occurs. Raises ValueError on any other template syntax."""
    try:
        found = list(_SANDBOX.parse(text).find_all(nodes.Node))
    except (TemplateSyntaxError, RecursionError) as error:
        raise ValueError(f"has broken template syntax ({error})") from None
    rest = [node for node in found if not isinstance(node, nodes.Output | nodes.TemplateData)]
    if any(not isinstance(node, nodes.Name) or node.name != "favored" for node in rest):
        raise ValueError("may hold no template syntax but {{ favored }}")
    return len(rest)


@cache
def _compile(text: str) -> Template:
    placeholders(text)
    return _SANDBOX.from_string(text)


@cache
def fill(text: str, favored: str) -> str:
    return _compile(text).render(favored=favored)
