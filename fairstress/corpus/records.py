"""Check one record against the schema, and put what is wrong in plain words."""

import difflib
import re
from collections.abc import Iterable
from typing import Any, TypeVar, get_args

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from fairstress.corpus import schema
from fairstress.corpus.problems import Entry, Problem

T = TypeVar("T")

_OPTIONAL = {"domain", "noun", "topics", "axes", "why", "cues", "status", "class", "name_signals"}
_NO_TAGS = {"", "-", "none", "n/a", "na", "null"}
_KEYS = {
    field.alias or name
    for record in schema.Record.__subclasses__()
    for name, field in record.model_fields.items()
}
_CAUSES = {
    "missing": "is missing",
    "string_type": "must be text: put it in quotes if it holds ': ' or starts with { or [",
    "tuple_type": "must be a list",
    "too_short": "is empty",
    "model_type": "must be a set of 'key: value' lines",
    "bool_parsing": "must be true or false",
    "string_too_long": "is longer than 100 characters",
}


def parse(
    entry: Entry[object], adapter: TypeAdapter[T], label: str, problems: list[Problem]
) -> Entry[T] | None:
    try:
        return Entry(adapter.validate_python(entry.value), entry.file, entry.lines, entry.root)
    except ValidationError as failure:
        errors = failure.errors()
    for error in errors:
        key = error["loc"]
        part = ".".join(str(each) for each in key if isinstance(each, str))
        subject = f"{label}: {part}" if part else label
        problems.append(entry.problem("schema", f"{subject} {_cause(error)}", *key))
    return None


def relaxed(record: object) -> Any:
    """A record without its blank optional fields, and with tags written in one way."""
    if not isinstance(record, dict):
        return record
    fields = {k: v for k, v in record.items() if k not in _OPTIONAL or v not in (None, "")}
    for key, value in fields.items():
        if key in ("topics", "axes"):
            tags = re.split(r"[,;|\n]", value.strip("[]")) if isinstance(value, str) else value
            if isinstance(tags, list):
                fields[key] = [tag for tag in map(_tag, tags) if str(tag) not in _NO_TAGS]
        elif key == "domain":
            fields[key] = _tag(value)
        elif key == "why" and isinstance(value, str):
            fields[key] = " ".join(value.split())
        elif key == "id" and isinstance(value, str):
            fields[key] = value.strip()
        elif key == "names" and isinstance(value, str):
            fields[key] = [value]
        elif key == "cues" and isinstance(value, list):
            fields[key] = [relaxed(cue) for cue in value]
    return fields


def suggestion(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word.lower(), sorted(known), n=1)
    return f" (did you mean {close[0]}?)" if close else ""


def _tag(tag: object) -> object:
    return "_".join(tag.strip(" '\"").lower().split()) if isinstance(tag, str) else tag


def _cause(error: ErrorDetails) -> str:
    kind, given = error["type"], error["input"]
    if kind == "extra_forbidden":
        key = str(error["loc"][-1])
        return f"is not a known key{suggestion(key, _KEYS - {key})}"
    if given is None or kind == "value_error":
        return "is empty"
    if kind == "string_pattern_mismatch":
        return f"'{given[:100]}' may hold only A-Z, a-z and 0-9, joined by a single _, - or ."
    if kind == "literal_error" and isinstance(given, str):
        hint = suggestion(given, get_args(schema.Axis)) if "axes" in error["loc"] else ""
        return f"cannot be '{given[:100]}'{hint}: choose from {error['ctx']['expected']}"
    return _CAUSES.get(kind, f"is wrong: {error['msg']}")
