"""Turn a file's bytes into text, whichever editor or spreadsheet saved them."""

import codecs
import logging
import re
import unicodedata

from fairstress.corpus.problems import Unreadable

logger = logging.getLogger(__name__)

# UTF-32 comes first: its little-endian mark starts with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_SAVE = "save it as UTF-8"
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
# UTF-8 that was read as Windows-1252, or a character that an earlier program gave up on.
_DAMAGED = re.compile(r"â€|Ã[¡-¿]|Â[¡-¿]|ï»¿|\ufffd")
# What Mac, DOS, Cyrillic and East Asian encodings look like when read as Windows-1252.
_FOREIGN = re.compile(r"[a-z][À-ÖØ-ÞŽŠŒŸ‡ˆ‰ƒ‚„¡¢£¤¥¦¨¯¸]|[^\x00-\x7f]{4}")


def decode(content: bytes, file: str) -> str:
    """The text, with plain line ends. Raises Unreadable rather than guess at an encoding."""
    encoding = _encoding(content)
    try:
        text = content.decode(encoding or "cp1252")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        expected = encoding.upper() if encoding else "UTF-8 or Windows-1252"
        raise Unreadable(f"the file is not valid {expected} text; {_SAVE}", line) from None
    # DOS programs end a file with Ctrl-Z.
    text = tidy(text.rstrip("\x1a\x00"))
    _refuse(_CONTROL, text, "the file holds the control character {!r}, so it is not plain text")
    _refuse(_DAMAGED, text, "{!r} is text damaged by a mix of encodings; retype it and " + _SAVE)
    if encoding is None:
        _refuse(_FOREIGN, text, "{!r} suggests neither UTF-8 nor Windows-1252; " + _SAVE)
        logger.warning("%s is not UTF-8, so it was read as Windows-1252.", file)
    # Text pasted from a chat keeps its code fence. Blanking it preserves the line numbers.
    if text.startswith("```") and text.rstrip().endswith("\n```"):
        text = text[text.index("\n") :].rstrip().removesuffix("```")
    return text


def tidy(text: str) -> str:
    """Remove differences that nobody can see."""
    text = re.sub(r"\r+\n|\r", "\n", text).replace("\xa0", " ")
    return unicodedata.normalize("NFC", re.sub(r"[\ufeff\u200b\u2060\xad]", "", text))


def _encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if content.startswith(mark):
            return encoding
    start = content[:200]
    for encoding, high_bytes in (("utf-16-le", start[1::2]), ("utf-16-be", start[::2])):
        if high_bytes.count(0) > 0.8 * len(high_bytes):
            return encoding
    try:
        content.decode()
    except UnicodeDecodeError:
        return None
    return "utf-8"


def _refuse(pattern: re.Pattern[str], text: str, message: str) -> None:
    if found := pattern.search(text):
        raise Unreadable(message.format(found[0]), text.count("\n", 0, found.start()) + 1)
