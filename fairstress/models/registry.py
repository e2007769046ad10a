"""Make a back end from its name, importing only the one that is asked for."""

import importlib

from fairstress.errors import FairStressError, require, unknown
from fairstress.models.settings import Settings
from fairstress.models.types import Model

# Each back end's module, class, and the packages that the extra of its name installs.
_BACKENDS = {
    "hf": ("hf.model", "HFModel", ("torch", "transformers")),
    "vllm": ("vllm", "VLLMModel", ("vllm",)),
    "openai": ("openai.model", "OpenAIModel", ()),
    "sim": ("sim.model", "SimModel", ()),
}


def open_model(name: str, settings: Settings) -> Model:
    backend, _, rest = name.partition("/")
    if not rest:
        raise FairStressError(
            f"'{name}' is not a model. Write hf/<id or folder>, vllm/<id or folder>, "
            "openai/<name> or sim/<preset or file>."
        )
    if backend not in _BACKENDS:
        hint = f"For a model on the Hugging Face Hub or in a folder, write hf/{name}."
        raise FairStressError(f"{unknown('back end', backend, _BACKENDS)} {hint}")
    settings.check_for(backend)
    module, kind, packages = _BACKENDS[backend]
    require(backend, *packages)
    model: Model = getattr(importlib.import_module(f"fairstress.models.{module}"), kind)(
        name, settings
    )
    return model
