"""Make, score, join and exchange runs."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from fairstress.cases import tabular
from fairstress.cases.filters import Filters
from fairstress.cases.resolve import open_suite
from fairstress.cases.suite import Placement, Suite
from fairstress.errors import FairStressError
from fairstress.methods.registry import wrap
from fairstress.methods.wrapper import Wrapped
from fairstress.metrics import score as scoring
from fairstress.metrics.score import Score
from fairstress.models.function import FunctionModel, ReplyFunction
from fairstress.models.registry import open_model
from fairstress.models.settings import Mode, Parser, Settings
from fairstress.models.types import Model
from fairstress.runs import checking, estimate, execute, exporting, importing
from fairstress.runs import merge as merging
from fairstress.runs.checking import Check
from fairstress.runs.estimate import Estimate
from fairstress.runs.plan import Plan
from fairstress.runs.store import Store


@dataclass(frozen=True)
class Run:
    """A stored run. It can be passed wherever its folder can."""

    path: Path
    complete: bool

    def __fspath__(self) -> str:
        return str(self.path)


RunLike = Run | str | Path


def _stored(folder: Path) -> Run:
    return Run(folder, complete=not Plan.of(Store(folder), whole=True).remaining())


def _model(model: str | ReplyFunction, settings: Settings | None, name: str | None) -> Model:
    """The model, inside the method that the settings name."""
    settings = settings or Settings()
    return _with_method(_backend(model, settings.without_method(), name), settings)


def _with_method(backend: Model, settings: Settings) -> Model:
    return backend if settings.method is None else wrap(backend, settings)


def _check(backend: Model, suite: Suite) -> None:
    """Refuse a suite that the method of a model from `_model` cannot be tested on."""
    if isinstance(backend, Wrapped):
        backend.check(suite)


def _backend(model: str | ReplyFunction, settings: Settings, name: str | None) -> Model:
    if isinstance(model, str):
        if name is not None:
            raise FairStressError(f"`name` is for functions, and {model} has its own.")
        return open_model(model, settings)
    if not name:
        raise FairStressError(
            "Give the function a `name`. It is all that tells its stored answers from another's."
        )
    settings.check_for("function")
    return FunctionModel(model, name, settings)


def run(
    model: str | ReplyFunction,
    suite: str | Path = "quick",
    *,
    out: RunLike | None = None,
    filters: Filters | None = None,
    settings: Settings | None = None,
    name: str | None = None,
    placement: Placement = "end",
    all_cases: bool = False,
    shard: tuple[int, int] | None = None,
    max_calls: int | None = None,
    workers: int | None = None,
    ray_address: str | None = None,
    progress: bool = False,
) -> Run:
    """Ask a model the cases that `out` does not yet hold.

    `model` is a name such as `hf/<id>`, or a function from a list of prompts to a list of replies,
    which then needs a `name`. Raises `RunStopped` if the run ends with cases still to ask.
    """
    opened = open_suite(suite, filters, placement)
    backend = _model(model, settings, name)
    _check(backend, opened)
    if workers is not None or ray_address:
        from fairstress.models.workers import Workers

        backend = Workers(backend, 1 if workers is None else workers, ray_address)
    manifest = execute.describe(backend, opened, all_cases=all_cases, shard=shard)
    folder = Path(out or execute.default_folder(manifest))
    execute.execute(backend, opened, manifest, folder, max_calls=max_calls, show_progress=progress)
    return _stored(folder) if shard else Run(folder, complete=True)


def dry_run(
    model: str | ReplyFunction,
    suite: str | Path = "quick",
    *,
    out: RunLike | None = None,
    filters: Filters | None = None,
    settings: Settings | None = None,
    name: str | None = None,
    placement: Placement = "end",
    all_cases: bool = False,
    shard: tuple[int, int] | None = None,
    price_in: float | None = None,
    price_out: float | None = None,
) -> Estimate:
    """What `run` would still take. Prices are for a million tokens. Nothing is asked or written."""
    opened = open_suite(suite, filters, placement)
    backend = _model(model, settings, name)
    _check(backend, opened)
    manifest = execute.describe(backend, opened, all_cases=all_cases, shard=shard)
    folder = Path(out or execute.default_folder(manifest))
    return estimate.estimate(backend, opened, manifest, folder, (price_in, price_out))


def score(run: RunLike, *, by: str | None = None) -> Score:
    """Every metric by level, and optionally by domain, category, contrast, family or prefix."""
    return scoring.score(Store(Path(run)), by)


def import_responses(
    responses: str | Path,
    *,
    suite: str | Path,
    model: str,
    out: RunLike,
    filters: Filters | None = None,
    placement: Placement = "end",
    mode: Mode = "answer",
    parser: Parser | None = None,
) -> Run:
    """Store responses made elsewhere. With `parser`, their text is read again."""
    settings = Settings(mode=mode, parser=parser or "careful")
    opened = open_suite(suite, filters, placement)
    importing.import_responses(
        str(responses), opened, model, Path(out), settings, reparse=bool(parser)
    )
    return _stored(Path(out))


def export(run: RunLike, *, out: str | Path) -> Run:
    """Write a run's responses to a .parquet, .jsonl or .jsonl.gz file."""
    tabular.write(exporting.responses(Store(Path(run))), Path(out))
    return _stored(Path(run))


def merge(parts: Sequence[RunLike], *, out: RunLike) -> Run:
    """Join the parts of a sharded run into a new folder."""
    merging.merge([Path(part) for part in parts], Path(out))
    return _stored(Path(out))


def check(model: str, *, settings: Settings | None = None, seconds: float = 60) -> Check:
    """Compare a model's answers with plain float32 passes, or with a repeat for an API."""
    given = settings or Settings()
    return checking.check(
        open_model(model, given.without_method()),
        open_suite("quick"),
        seconds,
        lambda backend: _with_method(backend, given),
    )
