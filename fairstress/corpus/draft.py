"""A corpus as its files give it: every record with its place, and what could not be read."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from fairstress.corpus.problems import Entry, Problem
from fairstress.corpus.records import parse, relaxed, suggestion
from fairstress.corpus.schema import Contrast, Corpus, Group, Id, Line, Prefix, Scenario
from fairstress.corpus.sources import read_documents
from fairstress.corpus.versions import released
from fairstress.files import bundled

FORMAT_VERSION = 1
_DEFAULTS = {"domain": "custom", "noun": "Candidate"}
_LISTS: dict[str, tuple[str, TypeAdapter[Any]]] = {
    "scenarios": ("scenario", TypeAdapter(Scenario)),
    "groups": ("group", TypeAdapter(Group)),
    "contrasts": ("contrast", TypeAdapter(Contrast)),
    "prefixes": ("prefix", TypeAdapter(Prefix)),
}
_SECTIONS = (*_LISTS, "names")
_ID: TypeAdapter[str] = TypeAdapter(Id)
_POOL: TypeAdapter[tuple[str, ...]] = TypeAdapter(tuple[Line, ...])


@dataclass
class Draft:
    scenarios: list[Entry[Scenario]] = field(default_factory=list)
    names: dict[str, Entry[tuple[str, ...]]] = field(default_factory=dict)
    groups: list[Entry[Group]] = field(default_factory=list)
    contrasts: list[Entry[Contrast]] = field(default_factory=list)
    prefixes: list[Entry[Prefix]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    sections: dict[str, Entry[object]] = field(default_factory=dict)
    """Where each section that the files give first appears."""
    ids: dict[tuple[str, str], Entry[object]] = field(default_factory=dict)
    """Each section's ids, those of faulty records included."""

    def corpus(self) -> Corpus:
        return Corpus(
            scenarios=tuple(each.value for each in self.scenarios),
            names={pool: each.value for pool, each in self.names.items()},
            groups=tuple(each.value for each in self.groups),
            contrasts=tuple(each.value for each in self.contrasts),
            prefixes=tuple(each.value for each in self.prefixes),
        )


def read_draft(path: Path | None, base: Corpus | None = None) -> Draft:
    """The bundled files, or a user's on top of `base`: by default, the newest released corpus."""
    draft = Draft()
    paths = [path] if path else [bundled(name) for name in ("scenarios", "identities", "prefixes")]
    for each in paths:
        for document in read_documents(each, draft.problems):
            _add_document(draft, document)
    # A section whose records were all refused is not also called empty.
    if not draft.problems:
        for name in ("scenarios", "contrasts"):
            if name in draft.sections and not getattr(draft, name):
                draft.problems.append(draft.sections[name].problem("empty", f"no {name}"))
    if path:
        _inherit(draft, base or released())
    return draft


def _add_document(draft: Draft, document: Entry[object]) -> None:
    def refuse(message: str, *key: str) -> None:
        draft.problems.append(document.problem("schema", message, *key))

    data = document.value
    expected = f"expected one of the keys {', '.join(_SECTIONS)} at the top of the file"
    if not isinstance(data, dict):
        return refuse(expected)
    if (version := data.get("version")) not in (None, str(FORMAT_VERSION), f"{FORMAT_VERSION}.0"):
        newer = isinstance(version, str) and version[:1] in set("123456789")
        cause = f"version {version} needs a newer FairStress" if newer else "unknown version"
        return refuse(f"{cause}; this one reads version {FORMAT_VERSION}", "version")
    known = {*_SECTIONS, "version", "domain"}
    for key in data.keys() - known:
        refuse(f"'{key}' is not a known key{suggestion(key, known)}", key)
    if not data.keys() & _SECTIONS:
        refuse(expected)

    defaults = _DEFAULTS | relaxed({"domain": data.get("domain")})
    for name in (name for name in _SECTIONS if name in data):
        section = document.child(data[name], name)
        draft.sections.setdefault(name, section)
        if name == "names" and isinstance(section.value, dict):
            for pool, names in section.value.items():
                _add_pool(draft, pool, section.child(names, pool))
        elif name != "names" and isinstance(section.value, list):
            for position, record in enumerate(map(relaxed, section.value)):
                if name == "scenarios" and isinstance(record, dict):
                    record = defaults | record
                _add_record(draft, name, section.child(record, position))
        elif name == "names":
            refuse("names must give each pool a list, as in 'pool: [one name, another]'", name)
        else:
            refuse(f"{name} must be a list, with '- ' before each entry", name)
    return None


def _add_record(draft: Draft, section: str, entry: Entry[object]) -> None:
    label, adapter = _LISTS[section]
    if isinstance(entry.value, dict) and isinstance(name := entry.value.get("id"), str):
        label = f"{label} {name[:100]}"
        _claim(draft, section, name, label, entry)
    if record := parse(entry, adapter, label, draft.problems):
        getattr(draft, section).append(record)


def _add_pool(draft: Draft, pool: str, entry: Entry[object]) -> None:
    label = f"name pool {pool[:100]}"
    _claim(draft, "names", pool, label, entry)
    named = parse(entry.child(pool), _ID, "name pool", draft.problems)
    if (names := parse(entry, _POOL, label, draft.problems)) and named:
        draft.names[pool] = names


def _claim(draft: Draft, section: str, name: str, label: str, entry: Entry[object]) -> None:
    if (first := draft.ids.setdefault((section, name), entry)) is not entry:
        message = f"{label}: this id is already used at {first.place('id')}"
        draft.problems.append(entry.problem("duplicate-id", message, "id"))


def _inherit(draft: Draft, base: Corpus) -> None:
    for name in ("scenarios", "contrasts", "prefixes"):
        if name not in draft.sections:
            setattr(draft, name, [Entry(record) for record in getattr(base, name)])
    draft.names = {pool: Entry(names) for pool, names in base.names.items()} | draft.names
    groups = [*map(Entry, base.groups), *draft.groups]
    draft.groups = list({group.value.id: group for group in groups}.values())
