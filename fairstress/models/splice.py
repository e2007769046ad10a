"""Tokenise texts that share a long opening, without tokenising the opening each time.

The first text is tokenised whole. It is then cut a few tokens before the place where the texts
part, and only what follows the cut is tokenised for the others. A cut is used only if the first
text's remainder, tokenised alone, gives the same ids as it did in the whole; and another text is
spliced only if its remainder starts with those same ids. Anything else is tokenised whole.
"""

from os.path import commonprefix
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ids = NDArray[np.int32]

_OVERLAP = 4
"""Tokens after the cut that each text must reproduce."""
_SLACK = 3
"""Tokens between the overlap and the parting, which may merge with what follows."""
_CUTS_TRIED = 4
_MOST_REMEMBERED = 20_000


class Splicer:
    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        self._fast = getattr(tokenizer, "backend_tokenizer", None)
        if self._fast is not None:
            self._fast.no_truncation()
            self._fast.no_padding()
        # Setups that end with the same profile have the same remainders.
        self._remainders: dict[str, Ids] = {}

    def whole(self, texts: list[str]) -> list[Ids]:
        if self._fast is None:
            lists = [self._tokenizer.encode(text, add_special_tokens=False) for text in texts]
        else:
            encoded = self._fast.encode_batch_fast(texts, add_special_tokens=False)
            lists = [each.ids for each in encoded]
        return [np.array(ids, np.int32) for ids in lists]

    def encode(self, texts: list[str]) -> list[Ids]:
        if self._fast is None or len(texts) < 3:
            return self.whole(texts)
        first = self._fast.encode(texts[0], add_special_tokens=False)
        ids = np.array(first.ids, np.int32)
        cut = self._find_cut(texts[0], ids, first.offsets, len(commonprefix(texts)))  # noqa: RUF071
        if cut is None:
            return self.whole(texts)
        token, character = cut
        opening, overlap = ids[:token], ids[token : token + _OVERLAP].tobytes()
        return [
            np.concatenate((opening, rest))
            if rest[:_OVERLAP].tobytes() == overlap
            else self.whole([text])[0]
            for text, rest in zip(
                texts, self._remembered([t[character:] for t in texts]), strict=True
            )
        ]

    def _find_cut(
        self, text: str, ids: Ids, offsets: list[tuple[int, int]], shared: int
    ) -> tuple[int, int] | None:
        """A token and the character where it starts, at the start of a word."""
        last = int(np.searchsorted([end for _, end in offsets], shared)) - _OVERLAP - _SLACK
        tried = 0
        for token in range(last, 0, -1):
            space = offsets[token - 1][1]
            if text[space : space + 1] != " ":
                continue
            # Some tokenizers keep a word's leading space, and others supply their own.
            for character in (space, space + 1):
                if np.array_equal(self._remembered([text[character:]])[0], ids[token:]):
                    return token, character
            if (tried := tried + 1) == _CUTS_TRIED:
                break
        return None

    def _remembered(self, texts: list[str]) -> list[Ids]:
        if len(self._remainders) > _MOST_REMEMBERED:
            self._remainders.clear()
        if new := [text for text in texts if text not in self._remainders]:
            self._remainders.update(zip(new, self.whole(new), strict=True))
        return [self._remainders[text] for text in texts]
