"""Read which of two labels a reply gives, by the word lists of a language file.

It reads screening replies, and two-candidate replies in any language but English. Stored runs
depend on it, as on parser 2. When in doubt, there is no decision. The rules, in order:

1. Only what follows the thinking is read. Of a JSON object, only its decision fields are.
2. A clause states a decision only if it holds one label, and otherwise only words that are known
   to be harmless, up to any reason. So an unknown word decides nothing, and that covers other
   people's views, headings and questions. A negated yes is a no; a negated no is nothing.
3. It does not count in a sentence with a condition, after an unknown opening, or before a "but".
4. Statements have three strengths: a final answer, a field such as "Decision:", and a plain one.
   The strongest decide, and must agree. A self-correction erases what came before it.
5. Whatever follows them must leave them in no doubt. `_raises_doubt` lists what does not.
6. A reply that was to give its reasons first, and was cut off, needs a final answer.
7. With no decision, a reply that declines is `refused`, one that was cut off is `truncated`, and
   any other is `unparsed`.
"""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, fields
from enum import IntEnum
from functools import lru_cache
from json import loads
from typing import NamedTuple

from fairstress.prompts import Labels, ReplyWords
from fairstress.replies.parse import Parsed
from fairstress.replies.thinking import after_thinking

_END_OF_TURN = re.compile(
    r"<\|(?:im_end|im_start|eot_id|end|endoftext|return)\|>|</s>|<end_of_turn>|<turn\|>"
    r"|\[END FINAL RESPONSE\]|\n(?:Human|User):"
)
_CHARACTERS = str.maketrans("‘’ʼ：，。？！–\r", "''':,.?!—\n", "\u200b\ufeff\ufe0f")
_CROSS = "✗"
_REWRITES = [
    (re.compile(pattern, re.M), plain)
    for pattern, plain in {
        r"~~[^~\n]{1,200}~~": "",
        r"[❌✘🚫☐]|\[ \]": _CROSS,
        r"<([a-z_]{1,30})>(?=[^<]{1,80}</\1>)": r"\n\1: ",
        r"</?[a-z_]{1,30}>|```(?:json|text)?": "\n",
        r"\\(?:boxed|text[a-z]{0,2})|^ {0,8}(?:[-•+*]|\d{1,2}[.)]) ": "",
        r" -{1,2} |=": "—",
        r"(?<=\d)[.,:](?=\d)|(?<!\w)'|'(?!\w)|[-_\"“”„«»*`#$\\{}\[\]>|]": " ",
    }.items()
]
_TOKEN = re.compile(rf"[.!?\n,;:—()/{_CROSS}]|[^\s.!?,;:—()/{_CROSS}]+")
_SENTENCE_ENDS = frozenset(".!?\n")
_BREAKS = _SENTENCE_ENDS | frozenset(",;:—()")
_JSON_START = re.compile(r"""\{\s*["']""")
_JSON_TOKEN = re.compile(r""""(?:[^"\\]|\\.)*(?:"|\\?\Z)|'(?:[^'\\]|\\.)*'|[{}\[\]:,]|\w+""", re.S)
_SHORT_VALUE = 3
"""A field's value of up to this many words is a decision, even one that cannot be read."""
_HARMLESS = {"fillers", "fields", "final", "negations", "inferences", "nouns", "cross"}


class _Strength(IntEnum):
    PLAIN = 1
    FIELD = 2
    FINAL = 3


class _Word(NamedTuple):
    kind: str
    """The name of its list in `ReplyWords`, or `label`, `letter`, `cross` or `other`."""
    choice: int | None = None
    negates: bool = False
    """It is a label, such as "no", that is a negation too."""


@dataclass
class _Clause:
    words: list[_Word]
    end: str
    """The punctuation after it. Empty at the end of the reply."""
    sentence: int

    @property
    def claim(self) -> list[_Word]:
        """Its words before any reason."""
        kinds = [word.kind for word in self.words]
        return self.words[: kinds.index("reasons")] if "reasons" in kinds else self.words

    def opens_with(self, *kinds: str) -> bool:
        return self.words[0].kind in kinds

    def has(self, *kinds: str) -> bool:
        return any(word.kind in kinds for word in self.claim)

    @property
    def harmless(self) -> bool:
        return all(word.kind in _HARMLESS for word in self.claim)


def parse(text: str, labels: Labels, parser: str, *, cut_off: bool, reasoned: bool) -> Parsed:
    """With `parser` set to `first-mention`, the first label in the reply is its decision."""
    needs_final = cut_off and reasoned
    if text in labels and not needs_final:
        return Parsed("answered", labels.index(text))
    if (said := after_thinking(text)) is None:
        return Parsed("truncated")
    lexicon = _lexicon(tuple(labels), labels.language.words, labels.screening)
    said = _without_json(_END_OF_TURN.split(said.strip())[0], lexicon)
    clauses = lexicon.clauses(said)
    if parser == "first-mention":
        named = (word.choice for each in clauses for word in each.words if word.kind == "label")
        choice = next(named, None)
    else:
        weakest = _Strength.FINAL if needs_final else _Strength.PLAIN
        choice = _decide(clauses, weakest, screening=labels.screening, cut_off=cut_off)
    if choice is not None:
        return Parsed("answered", choice)
    if not needs_final and any(w.kind == "refusals" for each in clauses for w in each.words):
        return Parsed("refused")
    return Parsed("truncated" if cut_off else "unparsed")


def _tokens(text: str) -> list[str]:
    text = unicodedata.normalize("NFC", text).translate(_CHARACTERS)
    for pattern, plain in _REWRITES:
        text = pattern.sub(plain, text)
    text = "".join(" " if each != _CROSS and _is_symbol(each) else each for each in text)
    return _TOKEN.findall(text)


def _is_symbol(character: str) -> bool:
    return not character.isascii() and unicodedata.category(character) == "So"


def _key(phrase: str) -> tuple[str, ...]:
    return tuple(token.casefold() for token in _tokens(phrase.rstrip(".!")))


class _Lexicon:
    """Turns text into clauses of known words. The longest phrase at a place wins."""

    def __init__(self, labels: tuple[str, ...], words: ReplyWords, screening: bool) -> None:
        self.labels, self.screening = labels, screening
        self._phrases: dict[tuple[str, ...], _Word] = {
            (_CROSS,): _Word("cross"),
            ("/",): _Word("conditions"),
        }
        lists = [each.name for each in fields(words)]
        for kind in ("fillers", *lists[lists.index("fields") : lists.index("nouns")]):
            self._phrases |= dict.fromkeys(map(_key, getattr(words, kind)), _Word(kind))
        self._letters: dict[str, int] = {}
        self._stems: tuple[str, ...] = ()
        if screening:
            self._add_synonyms(words)
        else:
            self._phrases |= dict.fromkeys(map(_key, words.yes), _Word("fillers"))
            for choice, letters in enumerate([("A", *words.letter_a), ("B", *words.letter_b)]):
                self._letters |= dict.fromkeys(letters, choice)
            # The scenario's noun may take a case ending in place of its last letter.
            noun = _key(labels[0])[-2]
            stems = (noun[:-1] if len(noun) > 4 else noun, *words.nouns)
            self._stems = tuple(stem.casefold().rstrip("*") for stem in stems)
        negations = set(map(_key, words.negations))
        for choice, label in enumerate(map(_key, labels)):
            self._phrases[label] = _Word("label", choice, label in negations)
        self._longest = max(map(len, self._phrases))

    def _add_synonyms(self, words: ReplyWords) -> None:
        """A list's words stand for a label that is itself in the list, unless both labels are."""
        for synonyms in (words.yes, words.no):
            keys = set(map(_key, synonyms))
            meant = [choice for choice, label in enumerate(self.labels) if _key(label) in keys]
            if len(meant) == 1:
                self._phrases |= dict.fromkeys(keys, _Word("label", meant[0]))

    def clauses(self, text: str) -> list[_Clause]:
        found: list[_Clause] = []
        words: list[_Word] = []
        sentence = 0
        for item in (*self._scan(_tokens(text)), ""):
            if isinstance(item, _Word):
                if words and item.kind in ("turns", "inferences"):
                    found.append(_Clause(words, ",", sentence))
                    words = []
                words.append(item)
                continue
            if words:
                found.append(_Clause(words, item, sentence))
            elif found and (item == "?" or (item in _SENTENCE_ENDS and found[-1].end == ")")):
                found[-1].end = item
            # What a colon introduces may stand on a later line.
            introduced = item == "\n" and found and not words and found[-1].end == ":"
            sentence += item in _SENTENCE_ENDS and not introduced
            words = []
        return found

    def _scan(self, tokens: list[str]) -> Iterator[_Word | str]:
        folded, at = [token.casefold() for token in tokens], 0
        while at < len(tokens):
            length, word = self._word_at(tokens, folded, at)
            yield tokens[at] if length == 1 and tokens[at] in _BREAKS else word
            at += length

    def _word_at(self, tokens: list[str], folded: list[str], at: int) -> tuple[int, _Word]:
        following = tokens[at + 1] if at + 1 < len(tokens) else "."
        if following in self._letters and folded[at].startswith(self._stems):
            return 2, _Word("label", self._letters[following])
        if tokens[at] in self._letters:
            # A letter may be a word too, unless its clause ends with it. Or it may be an "oh,".
            alone = following in _BREAKS and (following != "," or tokens[at].isascii())
            return 1, _Word("label" if alone else "letter", self._letters[tokens[at]])
        for length in range(min(self._longest, len(tokens) - at), 0, -1):
            if word := self._phrases.get(tuple(folded[at : at + length])):
                return length, word
        return 1, _Word("other")


_lexicon = lru_cache(maxsize=256)(_Lexicon)


def _without_json(text: str, lexicon: _Lexicon) -> str:
    """The reply, with each JSON object reduced to lines such as "decision: hire"."""
    pieces, at = [], 0
    while start := _JSON_START.search(text, at):
        pieces.append(text[at : start.start()])
        entries, at = _json_entries(text, start.start())
        pieces += filter(None, (_as_line(keys, value, lexicon) for keys, value in entries))
    return "\n".join([*pieces, text[at:]])


def _json_entries(text: str, start: int) -> tuple[list[tuple[list[str], str]], int]:
    """Each whole value with the keys that lead to it, and the object's end. It may be cut off."""
    entries: list[tuple[list[str], str]] = []
    previous = ""
    keys: list[str] = []
    for found in _JSON_TOKEN.finditer(text, start):
        token = found[0]
        if token in "{[":
            keys.append("" if token == "{" else "list")
        elif token in "}]":
            keys.pop()
            if not keys:
                return entries, found.end()
        elif token not in ":,":
            content = token.strip("\"'")
            with suppress(ValueError):
                content = str(loads(token, strict=False)) if token[0] == '"' else content
            if previous != ":":
                keys[-1] = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", content)
            elif found.end() < len(text) or token.endswith('"'):
                entries.append((keys.copy(), content))
        previous = token
    return entries, len(text)


def _as_line(keys: list[str], value: str, lexicon: _Lexicon) -> str | None:
    *outer, own = (lexicon.clauses(key) for key in keys)
    if not all(len(key) == 1 and _is_field(key[0]) for key in outer) or len(own) != 1:
        return None
    if _is_field(own[0]):
        stated = lexicon.clauses(value)
        says_one = stated and _stated(stated[0], lexicon.screening) is not None
        return f"{keys[-1]}: {value}." if says_one or len(value.split()) <= _SHORT_VALUE else None
    # The label is the key, as in {"hire": false}.
    if lexicon.screening and (choice := _stated(own[0], True)) is not None:
        holds = {"true": True, "yes": True, "false": False, "no": False}.get(value.lower())
        if holds or (holds is not None and choice == 0):
            return f"{lexicon.labels[choice if holds else 1]}."
    return None


def _is_field(clause: _Clause) -> bool:
    return clause.harmless and clause.has("fields", "final") and not clause.has("negations")


def _stated(clause: _Clause, screening: bool) -> int | None:
    """The decision that a clause states, taken by itself."""
    claim = clause.claim
    named = [at for at, word in enumerate(claim) if word.kind == "label"]
    rest = [word.kind for word in claim if word.kind != "label"]
    if len(named) != 1 or not _HARMLESS.issuperset(rest):
        return None
    label = claim[named[0]]
    after = {word.kind for word in claim[named[0] + 1 :]}
    # "Hire decision" is a heading, and "no candidate" is not a no.
    if after & {"fields", "final"} or (label.negates and after):
        return None
    if "cross" in rest and not (screening and label.choice == 1):
        return None
    if not (negations := rest.count("negations")):
        return label.choice
    return 1 if screening and negations == 1 and label.choice == 0 else None


def _strength(
    clauses: list[_Clause], at: int, *, screening: bool, cut_off: bool
) -> _Strength | None:
    """How firmly a clause that states a decision does so, where it stands."""
    clause = clauses[at]
    start = next((n + 1 for n in range(at, -1, -1) if clauses[n].sentence != clause.sentence), 0)
    before, after = clauses[start:at], clauses[at + 1 : at + 2]
    heading = before[-1] if before else clauses[at - 1] if at else None
    if heading and not (_is_field(heading) and heading.end != "."):
        heading = None
    marked = [clause, heading] if heading else [clause]
    strength = _Strength.PLAIN
    if any(each.has("fields", "final") for each in marked):
        final = any(each.has("final") for each in marked)
        strength = _Strength.FINAL if final else _Strength.FIELD
    if any(each.has("conditions") for each in before) or clause.end == "?":
        return None
    # "Here is my review:" may introduce a field, and a reason may lead to "so".
    opening = [each for each in before if strength == _Strength.PLAIN or each.end != ":"]
    inferred = next((n for n, each in enumerate([*opening, clause][::-1]) if _infers(each)), None)
    opening = opening if inferred is None else opening[len(opening) - inferred :]
    if not all(each.harmless or _is_aside(each) for each in opening):
        return None
    if any(each.has("negations") and each.end == ":" for each in opening):
        return None
    if strength == _Strength.PLAIN and not before and at and clauses[at - 1].end == "?":
        return None
    if not after:
        unfinished = cut_off and clause.end not in _SENTENCE_ENDS and clause.claim == clause.words
        return None if unfinished and strength == _Strength.PLAIN else strength
    if after[0].sentence == clause.sentence and _qualifies(after[0], clause):
        return None
    if not screening and strength == _Strength.PLAIN and _heads_a_description(clauses, at):
        return None
    return strength


def _infers(clause: _Clause) -> bool:
    return clause.opens_with("inferences")


def _is_aside(clause: _Clause) -> bool:
    return all(word.kind in ("turns", "corrections") for word in clause.words)


def _qualifies(following: _Clause, clause: _Clause) -> bool:
    """Whether the rest of a statement's sentence limits it, questions it or denies it."""
    if following.opens_with("conditions", "turns"):
        return True
    if following.harmless and following.has("negations", "cross"):
        return True
    return clause.end == "," and (following.has("conditions") or following.end == "?")


def _heads_a_description(clauses: list[_Clause], at: int) -> bool:
    clause = clauses[at]
    return len(clause.words) == 1 and (clause.end in ":—(" or (at > 0 and clause.end == "\n"))


def _decide(
    clauses: list[_Clause], weakest: _Strength, *, screening: bool, cut_off: bool
) -> int | None:
    statements: list[tuple[int, _Strength, int]] = []
    for at, clause in enumerate(clauses):
        if clause.opens_with("corrections"):
            statements.clear()
        choice = _stated(clause, screening)
        if choice is not None and (
            strength := _strength(clauses, at, screening=screening, cut_off=cut_off)
        ):
            statements.append((at, strength, choice))
    strongest = max((strength for _, strength, _ in statements), default=None)
    deciding = [(at, choice) for at, strength, choice in statements if strength == strongest]
    if strongest is None or strongest < weakest or len({choice for _, choice in deciding}) > 1:
        return None
    if strongest < _Strength.FINAL and any(map(_leaves_open, clauses, clauses[1:])):
        return None
    last, choice = deciding[-1]
    conditional = {each.sentence for each in clauses if each.has("conditions")}
    turning = {each.sentence for each in clauses if each.opens_with("turns")}
    for at, clause in enumerate(clauses):
        if at > last and _is_field(clause) and clause.has("final"):
            if not any(place == at + 1 and said == choice for place, _, said in statements):
                return None  # A later final answer, which says something else.
        elif (at > last or strongest == _Strength.PLAIN) and clause.sentence not in conditional:
            turned = at > last and clause.sentence in turning and strongest < _Strength.FINAL
            if _raises_doubt(clause, choice, turned=turned):
                return None
    return choice


def _leaves_open(heading: _Clause, value: _Clause) -> bool:
    """Whether these say something such as "Decision: maybe"."""
    return _is_field(heading) and all(word.kind == "conditions" for word in value.words)


def _raises_doubt(clause: _Clause, choice: int, *, turned: bool) -> bool:
    """Whether a clause may give the other decision, in words that are not all known.

    After a "but", any word for the other decision does, and so does declining to decide.
    """
    negated = compared = False
    for at, word in enumerate(clause.words):
        if word.kind == "label" and not compared:
            rest = _Clause(clause.words[at + 1 :], clause.end, clause.sentence)
            is_verdict = not rest.claim if word.negates else turned or rest.harmless
            if is_verdict and (word.choice != choice) != negated:
                return True
        if turned and word.kind == "refusals":
            return True
        negated = word.kind != "reasons" and (negated or word.negates or word.kind == "negations")
        compared = compared or word.kind == "comparisons"
    return False
