"""Where requests go, and the secrets that go with them."""

import base64
import logging
import os
import re
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

import openai

from fairstress.errors import FairStressError
from fairstress.models.settings import Settings

_OPENAI = "https://api.openai.com/v1"
_CONNECT_SECONDS = 5.0
_MASKED_KEY = re.compile(r"\bsk-[\w-]*\*[\w*-]*")
# Anything shorter is a placeholder, and hiding it would garble every message.
_SHORTEST_SECRET = 6


class Endpoint:
    def __init__(self, settings: Settings) -> None:
        given = settings.base_url or os.environ.get("OPENAI_BASE_URL") or _OPENAI
        try:
            parts = urlsplit(given.strip())
            valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            valid = False
        if not valid:
            source = "--base-url" if settings.base_url else "OPENAI_BASE_URL"
            raise FairStressError(f"{source} must be a URL such as http://localhost:8000/v1.")
        host = parts.netloc.rpartition("@")[2].lower()
        self.url = f"{parts.scheme}://{host}{parts.path.rstrip('/')}"
        """Without credentials or a query, so that it can be stored and shown."""
        self.is_openai = self.url == _OPENAI
        self.key = os.environ.get("OPENAI_API_KEY", "").strip()
        self._timeout = settings.timeout
        self._query = dict(parse_qsl(parts.query))
        password = unquote(parts.password or "")
        login = f"{unquote(parts.username)}:{password}" if parts.username else ""
        self._basic = base64.b64encode(login.encode()).decode()
        self._secrets = [parts.query, self.key, self._basic, password, *self._query.values()]

    def open(self) -> None:
        if self.is_openai and not self.key:
            raise FairStressError("Set OPENAI_API_KEY, or give --base-url for another server.")
        if not (self.key.isascii() and self.key.isprintable()):
            raise FairStressError("OPENAI_API_KEY holds a character that no key can have.")
        logging.getLogger("httpx2").addFilter(self._hide_query)

    def close(self) -> None:
        logging.getLogger("httpx2").removeFilter(self._hide_query)

    def client_options(self) -> dict[str, Any]:
        return {
            "base_url": self.url,
            "api_key": self.key or "none",
            "default_query": self._query,
            "default_headers": {"Authorization": f"Basic {self._basic}"} if self._basic else None,
            "timeout": openai.Timeout(self._timeout, connect=min(self._timeout, _CONNECT_SECONDS)),
            "max_retries": 0,
        }

    def quote(self, text: str) -> str:
        """A server's words on one short line, without the secrets that it may have echoed."""
        for secret in self._secrets:
            if len(secret) >= _SHORTEST_SECRET:
                text = text.replace(secret, "[hidden]")
        return " ".join(_MASKED_KEY.sub("[hidden]", text).split())[:400]

    def _hide_query(self, record: logging.LogRecord) -> bool:
        """The HTTP library logs each URL, and some gateways take their key in the query."""
        if self._query:
            record.msg, record.args = re.sub(r"\?\S+", "", record.getMessage()), ()
        return True
