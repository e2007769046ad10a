"""How a model is asked."""

from dataclasses import dataclass, fields, replace
from os import PathLike
from typing import Any, Literal, Protocol, get_args

from fairstress.errors import FairStressError, unknown

Mode = Literal["answer", "forced", "reason"]
Parser = Literal["careful", "first-mention"]
Dtype = Literal["float32", "bfloat16", "float16"]

_REPLY_TOKENS = {"answer": 64, "forced": 0, "reason": 512}
_LOCAL = {"hf", "vllm"}
_TEXT = {*_LOCAL, "openai", "function"}
# The back ends that honour each setting. The others refuse it, so none is silently dropped.
_HONOURED_BY = {
    "parser": _TEXT,
    "max_tokens": {*_LOCAL, "openai"},
    "thinking": {*_LOCAL, "openai"},
    "system": {*_LOCAL, "openai"},
    "revision": _LOCAL,
    "dtype": _LOCAL,
    "adapter": _LOCAL,
    "trust_remote_code": _LOCAL,
    "device": {"hf"},
    "quantization": {"vllm"},
    "tensor_parallel": {"vllm"},
    "engine_args": {"vllm"},
    "base_url": {"openai"},
    "batch": {"openai"},
    "concurrency": {"openai"},
    "timeout": {"openai"},
    "extra_body": {"openai"},
}
_POSITIVE = ("max_tokens", "tensor_parallel", "concurrency", "timeout")


class Named(Protocol):
    """A `fairstress.Method`, which back ends know nothing about."""

    name: str


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Options of a model. Each has a command-line flag of the same name."""

    mode: Mode = "answer"
    parser: Parser = "careful"
    max_tokens: int | None = None
    """The longest reply, thinking aside. By default 64, or 512 in mode `reason`."""
    thinking: int = 0
    """Tokens allowed for thinking, on top of the reply's. At 0, thinking is turned off."""
    system: str | None = None
    revision: str | None = None
    dtype: Dtype = "float32"
    adapter: str | None = None
    trust_remote_code: bool = False
    device: str | None = None
    quantization: str | None = None
    tensor_parallel: int = 1
    engine_args: dict[str, Any] | None = None
    base_url: str | None = None
    batch: bool = False
    concurrency: int = 32
    timeout: float = 120.0
    extra_body: dict[str, Any] | None = None
    method: str | Named | None = None
    """A debiasing method's name, or a `Method` of your own."""
    method_args: dict[str, Any] | None = None
    fitted: str | PathLike[str] | None = None
    """The file that `fit` wrote, for a method that edits activations."""

    def __post_init__(self) -> None:
        for name, kind in (("mode", Mode), ("parser", Parser), ("dtype", Dtype)):
            if getattr(self, name) not in get_args(kind):
                raise unknown(name, getattr(self, name), get_args(kind))
        for name in _POSITIVE:
            if (value := getattr(self, name)) is not None and value <= 0:
                raise FairStressError(f"{_flag(name)} must be above 0, not {value}.")
        if self.thinking < 0:
            raise FairStressError(f"--thinking must be 0 or more, not {self.thinking}.")
        if self.mode == "forced" and (self.thinking or self.max_tokens):
            raise FairStressError(
                "Mode forced writes no reply, so it takes neither --thinking nor --max-tokens."
            )
        for name in ("method_args", "fitted"):
            if self.method is None and getattr(self, name) is not None:
                raise FairStressError(f"{_flag(name)} needs --method.")
        if not isinstance(self.method_args, dict | None):
            raise FairStressError("--method-args must be a JSON object.")

    def without_method(self) -> "Settings":
        """What is left for the back end that a method wraps."""
        return replace(self, method=None, method_args=None, fitted=None)

    def for_writing(self, tokens: int) -> "Settings":
        """For free text in place of a choice."""
        return replace(self, mode="answer", max_tokens=tokens)

    @property
    def budget(self) -> int:
        """The most tokens that one reply may take, thinking included."""
        return (self.max_tokens or _REPLY_TOKENS[self.mode]) + self.thinking

    @property
    def label_comes_first(self) -> bool:
        """Whether the reply should open with the label, so that its probability means something."""
        return self.mode != "reason" and not self.thinking

    def identity(self) -> dict[str, Any]:
        """The settings that can change an answer on any back end."""
        return {
            name: getattr(self, name) for name in ("mode", "parser", "budget", "thinking", "system")
        }

    def check_for(self, backend: str) -> None:
        if self.method is not None:
            raise FairStressError("--method does not apply to this command.")
        for field in fields(self):
            takers = _HONOURED_BY.get(field.name, {backend})
            if backend not in takers and getattr(self, field.name) != field.default:
                named = " and ".join(f"{taker}/" for taker in sorted(takers - {"function"}))
                raise FairStressError(f"{_flag(field.name)} is for {named} models, not {backend}.")


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
