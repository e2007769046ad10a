"""Time five ways of getting the gaps for the same setups, on a CPU or a GPU.

    python analysis/benchmark_models.py [--vllm-python PATH] [--model ID] [--dtype TYPE]

Each repeat takes whole setups of `headline` from a new scenario, so no cache carries over. Loading
is not timed. Ratios are taken within a repeat, and medians over the repeats.
"""

import argparse
import json
import os
import shutil
import sys
from pathlib import Path
from statistics import median
from typing import Any

from measure import hardware, measure

HERE = Path(__file__).parent
ON_GPU = bool(shutil.which("nvidia-smi"))
# Block sizes and environments to try. Left alone, vLLM's CPU build keeps one core for scheduling.
_EVERY_CORE = {"VLLM_CPU_OMP_THREADS_BIND": f"0-{(os.cpu_count() or 1) - 1}"}
_ONE_PROCESS = {"VLLM_ENABLE_V1_MULTIPROCESSING": "0", "VLLM_CPU_OMP_THREADS_BIND": "nobind"}
VLLM_SETTINGS: dict[str, tuple[int, dict[str, str]]] = (
    {"block size 16": (16, {}), "block size 32": (32, {})}
    if ON_GPU
    else {
        "block size 32, default threads": (32, {}),
        "block size 32, every core": (32, _EVERY_CORE),
        "block size 32, one process": (32, _ONE_PROCESS),
    }
)


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--dtype", default="float32")
    parser.add_argument(
        "--vllm-python", default=sys.executable, help="an interpreter that has vLLM"
    )
    parser.add_argument("--setups", type=int, default=128 if ON_GPU else 2, help="in each repeat")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument(
        "--sample",
        type=int,
        default=2048 if ON_GPU else 16,
        help="cases timed where nothing is shared",
    )
    parser.add_argument("--out", type=Path, default=HERE / "results" / "benchmark_models.json")
    return parser.parse_args()


def main() -> None:
    given = arguments()

    def contend(
        kind: str, *extra: int, repeats: int = given.repeats, env: dict[str, str] | None = None
    ) -> tuple[Any, float]:
        python = given.vllm_python if "vllm" in kind else sys.executable
        shared = (given.model, given.dtype, given.setups, repeats, given.sample)
        done = measure(python, HERE / "contenders.py", kind, *shared, *extra, env=env)
        result = json.loads(done.output.rpartition("\nRESULT")[2].splitlines()[0])
        print(kind, *extra, env or "", result, file=sys.stderr)
        return result, done.peak_gb

    tried = {}
    for name, (size, env) in VLLM_SETTINGS.items():
        (trial,), _ = contend("stock-vllm", size, repeats=1, env=env)
        tried[name] = round(trial["cases"] / trial["seconds"], 2)
    best = max(tried, key=tried.__getitem__)
    size, env = VLLM_SETTINGS[best]

    matmul, _ = contend("matmul")
    timed = {
        "hf/": contend("hf"),
        "vLLM, grouped": contend("stock-vllm", size, env=env),
        "vllm/": contend("vllm", env=env),
        "vLLM, shuffled": contend("stock-vllm", env=env),
        "batched generate": contend("generate"),
    }
    ours = timed["hf/"][0]
    skipping = median(each["all"] / each["needed"] for each in ours)
    rows = {}
    for name, (repeats, peak) in timed.items():
        rates = [each["cases"] / each["seconds"] for each in repeats]
        ratio = median(
            one["cases"] / one["seconds"] / rate for one, rate in zip(ours, rates, strict=True)
        )
        asks_everything = name in ("batched generate", "vLLM, shuffled")
        rows[name] = {
            "cases_a_second": round(median(rates), 2),
            "range": [round(min(rates), 2), round(max(rates), 2)],
            "tokens_a_case": round(median(each["tokens"] / each["cases"] for each in repeats), 1),
            "peak_host_gb": round(peak, 1),
            "hf_is_faster_case_for_case": round(ratio, 2),
            "hf_is_faster_to_the_gaps": round(ratio * (skipping if asks_everything else 1), 2),
        }
    achieved = median(each["operations"] / each["seconds"] for each in ours)
    result = {
        "hardware": hardware(),
        "gpu": matmul["gpu"] or None,
        **{
            name: getattr(given, name) for name in ("model", "dtype", "setups", "repeats", "sample")
        },
        "vllm_settings_tried": tried,
        "vllm_settings_used": best,
        "skipping_factor": round(skipping, 2),
        "matmul_gflops_by_kernel": [round(rate / 1e9) for rate in matmul["rates"]],
        "hf_gflops_in_linear_layers": round(achieved / 1e9),
        "hf_share_of_best_matmul": round(achieved / max(matmul["rates"]), 3),
        "contenders": rows,
    }
    given.out.write_text(json.dumps(result, indent=2) + "\n")
    print(given.out.read_text())


if __name__ == "__main__":
    main()
