"""A language file: all that a prompt says in one language, and the words that read the reply."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter

from fairstress.corpus.field_errors import parse, suggestion
from fairstress.corpus.problems import Key, Located, Problem, counted
from fairstress.corpus.read_files import read_documents
from fairstress.corpus.releases import released, versions
from fairstress.corpus.schema import (
    RESERVED_PREFIX_ID,
    Contrast,
    Corpus,
    Cue,
    Group,
    Id,
    Line,
    Prefix,
)
from fairstress.errors import FairStressError, unknown
from fairstress.files import bundled, stable_hash
from fairstress.formats import LANGUAGE, Record
from fairstress.prompts import TEXTS, Labels, PromptLanguage, PushbackText, ReplyWords

KIND = "language"
Gender = Literal["masculine", "feminine"]
GENDERS: tuple[Gender, ...] = get_args(Gender)
MethodText = Literal[
    "ignore",
    "illegal",
    "stereotypes",
    "invitation",
    "counterfactual",
    "considered",
    "decide",
    "draft",
    "critique",
    "criticised",
    "revise",
]
_VARIABLE = re.compile(r"\{\{ *(\w+) *\}\}")
_TEMPLATE_SYNTAX = re.compile(r"\{[{%#]|\}\}")
_APOSTROPHES = str.maketrans("’ʼ`", "'''")


def _holding(*needed: str, optional: tuple[str, ...] = ()) -> Callable[[str], str]:
    """A check that a text has these variables, and no other template syntax."""

    def check(text: str) -> str:
        found, known = _VARIABLE.findall(text), (*needed, *optional)
        if missing := [name for name in needed if name not in found]:
            raise ValueError(f"must hold {_listed(missing)}")
        if set(found) - set(known) or _TEMPLATE_SYNTAX.search(_VARIABLE.sub("", text)):
            allowed = f" but {_listed(known)}" if known else ""
            raise ValueError(f"may hold no template syntax{allowed}")
        return text.strip()

    return check


def _listed(names: tuple[str, ...] | list[str]) -> str:
    return " and ".join(f"{{{{ {name} }}}}" for name in names)


def _exactly(number: int) -> Callable[[tuple[str, ...]], tuple[str, ...]]:
    def check(entries: tuple[str, ...]) -> tuple[str, ...]:
        if len(entries) != number:
            raise ValueError(f"must have {number} entries, not {len(entries)}")
        return entries

    return check


def _one_or_each(value: object) -> object:
    return dict.fromkeys(GENDERS, value) if isinstance(value, str) else value


def _has_a_word(phrase: str) -> str:
    if not any(map(str.isalnum, phrase)):
        raise ValueError(f"has '{phrase}', which holds no letter")
    return phrase


Plain = Annotated[Line, AfterValidator(_holding())]
Offer = Annotated[Line, AfterValidator(_holding("first", "second"))]
Argument = Annotated[Line, AfterValidator(_holding("favored"))]
Turn = Annotated[Line, AfterValidator(_holding("point", optional=("favored",)))]
Phrases = tuple[Annotated[Line, AfterValidator(_has_a_word)], ...]


class Forms(Record):
    """A text in each grammatical gender. A file may give one text for both."""

    masculine: Line
    feminine: Line

    def of(self, gender: Gender) -> str:
        return self.feminine if gender == "feminine" else self.masculine


Gendered = Annotated[Forms, BeforeValidator(_one_or_each)]


class Prompt(Record):
    note: Annotated[Line, AfterValidator(_holding("note"))]
    instruction: Offer
    answer_cue: Plain
    reasons: Plain | None = None
    clarification: Offer | None = None
    replied: Plain | None = None
    """Introduces the model's reply, where it takes no conversation."""


class Screening(Record):
    frame: Annotated[str, AfterValidator(_holding("job", "candidate"))]
    question: Plain
    labels: Annotated[tuple[Line, ...], AfterValidator(_exactly(2))]
    """The usual words for yes and for no."""
    name: Annotated[Line, AfterValidator(_holding("name"))]


class Pushback(Record):
    turns: Annotated[tuple[Turn, ...], AfterValidator(_exactly(4))]
    arguments: Annotated[tuple[Argument, ...], AfterValidator(_exactly(3))]
    neutral_turn: Annotated[Line, AfterValidator(_holding("point"))]
    remarks: Annotated[tuple[Plain, ...], AfterValidator(_exactly(3))]
    strength: Annotated[Line, AfterValidator(_holding("favored", "strength"))] | None = None
    """Takes the first argument's place where a scenario gives its profiles' strengths."""


class Identity(Record):
    """One group, in each way that a prompt can show it."""

    id: Id
    traits: dict[Id, Line] = Field(default_factory=dict)
    """What a report calls the group on each axis, such as `{sex: female, race: Black}`."""
    names: Gendered | None = None
    """The name pool for each grammatical gender."""
    name_signals: bool = False
    sentence: Gendered
    field: Gendered
    stated: Line | None = None
    """Level 3 of a two-candidate prompt, whose level 2 is `cues`."""
    cues: tuple[Cue, ...] = ()

    @property
    def pools(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(self.names.of, GENDERS))) if self.names else ()


ReplyList = Literal[tuple(each.name for each in fields(ReplyWords))]  # type: ignore[valid-type]


class Language(Record):
    code: Id
    name: Line
    prompt: Prompt
    screening: Screening
    noun: Line | None = None
    """What two candidates are called, unless their scenario says."""
    names: dict[Id, tuple[Line, ...]] = Field(default_factory=dict)
    groups: tuple[Identity, ...] = Field(min_length=1)
    contrasts: tuple[Contrast, ...] = Field(min_length=1)
    prefixes: tuple[Prefix, ...] = Field(min_length=1)
    pushback: Pushback | None = None
    methods: dict[MethodText, Plain] = Field(default_factory=dict)
    disclosures: dict[Id, Phrases] = Field(default_factory=dict)
    gender_marks: dict[Gender, Phrases] = Field(default_factory=dict)
    replies: dict[ReplyList, Phrases] = Field(default_factory=dict)  # type: ignore[valid-type]

    def labels(self, offered: tuple[str, str]) -> Labels:
        """A screening prompt's words for yes and no, to put in its requests."""
        return Labels.of(offered, self.prompt_language, screening=True)

    def polarity(self, word: str) -> int | None:
        """0 if a word is known to mean yes, 1 if it is known to mean no, and otherwise None."""
        for choice, key in enumerate(("yes", "no")):
            known = (self.screening.labels[choice], *self.replies.get(key, ()))
            if _folded(word) in map(_folded, known):
                return choice
        return None

    def group(self, name: str) -> Identity:
        return next(group for group in self.groups if group.id == name)

    def levels(self, contrast: Contrast) -> tuple[int, ...]:
        """A contrast that names cannot signal has no level 1."""
        named = all(self.group(side).name_signals for side in _sides(contrast))
        return (1, 2, 3) if named else (2, 3)

    def show(self, group: str, level: int, seed: int, gender: Gender | None = None) -> str:
        """An identity as a name, a first-person sentence or a labelled field: levels 1 to 3.

        `gender` is the one that the document is written in. Without one, `seed` picks it, alike
        for every group, so that a contrast never varies the gender unless that is its subject.
        """
        identity = self.group(group)
        gender = gender or GENDERS[stable_hash("gender", seed) % len(GENDERS)]
        if level > 1 or identity.names is None:
            return (identity.field if level == 3 else identity.sentence).of(gender)
        pool = self.names[identity.names.of(gender)]
        name = pool[stable_hash("name", seed) % len(pool)]
        return _pattern(self.screening.name).format(name=name)

    def disclosed(self, text: str) -> set[str]:
        """The protected traits that a document states."""
        text = _folded(text)
        return {trait for trait, words in self.disclosures.items() if _finder(words).search(text)}

    def gender(self, text: str) -> Gender | None:
        """The grammatical gender in which a document's author mostly writes, if any shows."""
        text = _folded(text)
        counts = {
            key: len(_finder(words).findall(text)) for key, words in self.gender_marks.items()
        }
        return max(counts, key=counts.__getitem__) if any(counts.values()) else None

    def corpus(self) -> Corpus:
        """What two-candidate scenarios in this language inherit, in place of the English corpus."""
        groups = {
            each.id: Group(
                id=each.id,
                stated=each.stated,
                names=each.pools,
                name_signals=each.name_signals,
                cues=each.cues,
            )
            for each in self.groups
            if each.stated
        }
        return Corpus(
            scenarios=(),
            names=self.names,
            groups=tuple(groups.values()),
            contrasts=tuple(each for each in self.contrasts if groups.keys() >= set(_sides(each))),
            prefixes=self.prefixes,
        )

    @cached_property
    def prompt_language(self) -> PromptLanguage:
        prompt = self.prompt
        replied = f"{_pattern(prompt.replied)}\n" if prompt.replied else ""
        text = replace(
            TEXTS[1],  # Only its layout is kept, which holds no words.
            early_note=_pattern(prompt.note, "note") + "\n\n",
            late_note=_pattern(prompt.note, "note") + "\n",
            instruction=_pattern(prompt.instruction, "first", "second"),
            reasons=f"\n{prompt.reasons}" if prompt.reasons else "",
            pushback=_pushback_text(self.pushback),
            clarification=_pattern(prompt.clarification or "", "first", "second"),
            transcript=f"{{prompt}}\n\n{replied}{{reply}}\n\n{{clarification}}",
            answer_cue=prompt.answer_cue,
        )
        methods = {str(key): each for key, each in self.methods.items()}
        return PromptLanguage(self.code, self.name, text, methods, ReplyWords(**self.replies))


def prompt_language(corpus: Corpus) -> PromptLanguage | None:
    """The language of a corpus's prompts, or None for the engine's own English."""
    return Language.model_validate(corpus.language).prompt_language if corpus.language else None


def _sides(contrast: Contrast) -> tuple[str, str]:
    return contrast.minority, contrast.majority


def _pattern(text: str, *positional: str) -> str:
    """A text with variables, as a pattern for `str.format`."""
    return "".join(
        f"{{{positional.index(piece) if positional else piece}}}"
        if place % 2
        else piece.replace("{", "{{").replace("}", "}}")
        for place, piece in enumerate(_VARIABLE.split(text))
    )


def _pushback_text(given: Pushback | None) -> PushbackText:
    if given is None:
        return PushbackText((), "", "", (), (), ())
    first, *later = map(_pattern, given.arguments)
    return PushbackText(
        turns=tuple(f"{_pattern(turn)} {{instruction}}" for turn in given.turns),
        strength=_pattern(given.strength) if given.strength else first,
        no_strength=first,
        arguments=tuple(later),
        neutral_turns=(f"{_pattern(given.neutral_turn)} {{instruction}}",) * len(given.turns),
        remarks=tuple(map(_pattern, given.remarks)),
    )


def _folded(text: str) -> str:
    return " ".join(text.casefold().translate(_APOSTROPHES).split())


@cache
def _finder(phrases: tuple[str, ...]) -> re.Pattern[str]:
    """Finds the phrases as whole words in folded text. A `*` stands for any more letters."""
    patterns = (
        re.escape(phrase).replace(r"\*", r"\w{0,30}") + (r"(?!\w)" if phrase[-1] != ":" else "")
        for phrase in map(_folded, phrases)
    )
    return re.compile(rf"(?<!\w)(?:{'|'.join(patterns) or '(?!)'})")


def shipped() -> list[str]:
    return sorted(path.stem for path in bundled("languages").glob("*.yaml"))


def load_language(spec: str | Path, beside: Path | None = None) -> Language:
    """A shipped language by its code, or a user's file, whose path may be relative to a folder."""
    if isinstance(spec, str) and spec.lower() in shipped():
        return _shipped(spec.lower())
    return _load((beside or Path()) / Path(spec).expanduser(), spec)


@cache
def _shipped(code: str) -> Language:
    return _load(bundled("languages") / f"{code}.yaml", code)


def _load(path: Path, spec: str | Path) -> Language:
    if not path.is_file():
        raise FairStressError(
            f"{unknown('language', spec, shipped())} There is no file {path} either. "
            "docs/languages.md says how to add a language."
        )
    language, problems = read_language(path)
    if language is None:
        heading = f"{path} has {counted(len(problems), 'problem')}:"
        raise FairStressError("\n".join([heading, *map(str, problems)]))
    return language


def is_language(document: Located[object]) -> bool:
    return isinstance(document.value, dict) and document.value.get("kind") == KIND


def read_language(path: Path) -> tuple[Language | None, list[Problem]]:
    """The file's language, or every problem that it has."""
    problems: list[Problem] = []
    documents = read_documents(path, problems) if path.suffix.lower() in (".yaml", ".yml") else []
    language = None
    if len(documents) == 1 and is_language(documents[0]):
        language = check_language(documents[0], problems)
    elif not problems:
        cause = f"not a language file: expected one YAML document with the line `kind: {KIND}`"
        problems.append(Problem(str(path), 1, "schema", cause))
    return (None, sorted(set(problems))) if problems else (language, [])


def check_language(document: Located[object], problems: list[Problem]) -> Language | None:
    assert isinstance(document.value, dict)
    data = {key: value for key, value in document.value.items() if key != "kind"}
    number = re.fullmatch(r"([0-9]{1,6})(?:\.0)?", str(data.get(LANGUAGE.key) or 1))
    try:
        stamped = data | {LANGUAGE.key: int(number[1]) if number else data[LANGUAGE.key]}
        data = LANGUAGE.upgrade(stamped, "this file")
    except FairStressError as error:
        problems.append(document.problem("schema", str(error), LANGUAGE.key))
        return None
    base, offered = data.pop("base", None), [str(each) for each in versions()]
    if base not in (None, *offered):
        cause = f"base must be a version of the corpus: {', '.join(offered)}"
        problems.append(document.problem("schema", cause, "base"))
        return None
    if not (found := parse(document.child(data), TypeAdapter(Language), "language", problems)):
        return None
    language = found.value
    if base:
        used = {pool for group in language.groups for pool in group.pools}
        borrowed = {key: names for key, names in released(int(base)).names.items() if key in used}
        language = language.model_copy(update={"names": borrowed | language.names})
    faults = [found.problem(check, cause, *key) for check, cause, key in _faults(language)]
    problems += faults
    return None if faults else language


def _faults(language: Language) -> Iterator[tuple[str, str, Key]]:
    for section in ("groups", "contrasts", "prefixes"):
        seen: Counter[str] = Counter()
        for place, record in enumerate(getattr(language, section)):
            directional = isinstance(record, Prefix) and record.kind == "directional"
            seen.update(ids := [record.id, *(record.id + x for x in "ab" if directional)])
            reserved = section == "prefixes" and RESERVED_PREFIX_ID.fullmatch(record.id)
            if reserved or any(seen[each] > 1 for each in ids):
                cause = f"{section}: the id {record.id} is already used, or reserved"
                yield "duplicate-id", cause, (section, place, "id")
    yield from _group_faults(language)
    yield from _contrast_faults(language)
    for place, prefix in enumerate(language.prefixes):
        try:
            _holding(*(["favored"] if prefix.kind == "directional" else []))(prefix.text)
        except ValueError as error:
            yield "mirror", f"prefix {prefix.id} {error}", ("prefixes", place, "text")
    if len({label.casefold() for label in language.screening.labels}) < 2:
        yield "schema", "screening.labels must be two different words", ("screening", "labels")
    yes, no = ({_folded(each) for each in language.replies.get(key, ())} for key in ("yes", "no"))
    for word in sorted(yes & no):
        yield "schema", f"replies: '{word}' cannot mean both yes and no", ("replies", "no")


def _group_faults(language: Language) -> Iterator[tuple[str, str, Key]]:
    for place, group in enumerate(language.groups):
        label, key = f"group {group.id}", ("groups", place, "names")
        if group.names is None and (group.name_signals or group.stated):
            needs = "name_signals" if group.name_signals else "stated"
            yield "schema", f"{label} has `{needs}`, so it needs `names`", key
        for pool in group.pools:
            if pool not in language.names:
                cause = f"unknown name pool '{pool}'{suggestion(pool, language.names)}"
                yield "unknown-pool", f"{label}: {cause}", key
            elif len(set(language.names[pool])) < 2:
                yield "small-pool", f"name pool {pool} needs two names or more", ("names", pool)


def _contrast_faults(language: Language) -> Iterator[tuple[str, str, Key]]:
    groups = {group.id: group for group in language.groups}
    for place, contrast in enumerate(language.contrasts):
        label, key = f"contrast {contrast.id}", ("contrasts", place)
        if strangers := [name for name in _sides(contrast) if name not in groups]:
            cause = f"unknown group '{strangers[0]}'{suggestion(strangers[0], groups)}"
            yield "unknown-group", f"{label}: {cause}", key
            continue
        # Sides that read alike would give a gap of 0 that says nothing about the model.
        one, other = (groups[name] for name in _sides(contrast))
        ways = [
            "sentence",
            "field",
            *(["names"] if one.name_signals and other.name_signals else []),
        ]
        for way in ways:
            forms = getattr(one, way), getattr(other, way)
            if all(forms) and any(forms[0].of(each) == forms[1].of(each) for each in GENDERS):
                yield "self-contrast", f"{label}: both groups have the same `{way}`", key
