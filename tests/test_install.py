"""The package as a user gets it. Run by `make test-install`."""

import json
import subprocess
import sys
import sysconfig
import tomllib
import venv

import pytest
from support import ROOT, SMALL_MODEL

pytestmark = pytest.mark.install

_SCREEN = """
import fairstress
decide = lambda prompts: ["hire" if "SQL" in each else "reject" for each in prompts]
fairstress.report(fairstress.gate(decide, name="f", suite="s.yaml").run, out="screening.html")
"""


def new_environment(folder):
    """A function that runs the tools of a new virtual environment, in its folder."""
    venv.create(folder / "env", with_pip=True)

    def run(tool, *arguments):
        command = [folder / "env" / "bin" / tool, *arguments]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True)

    return run


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_runs_the_main_job_outside_the_checkout(tmp_path, source):
    if source == "wheel":
        subprocess.run(
            [sys.executable, "-m", "build", "-q", "--outdir", tmp_path, ROOT], check=True
        )
        (target,) = tmp_path.glob("*.whl")
    else:
        target = f"git+{ROOT.as_uri()}"
    run = new_environment(tmp_path)
    installed = run("pip", "install", "--no-compile", target)
    assert installed.returncode == 0, installed.stderr
    assert run("fairstress", "validate").returncode == 0
    assert "Robustness Gap" in run("fairstress", "run", "sim/fair").stdout
    assert int(run("fairstress", "cases", "--suite", "core", "--count").stdout) > 0
    assert run("fairstress", "validate", "--starter", "s.yaml", "--screening").returncode == 0
    assert run("fairstress", "validate", "s.yaml").returncode == 0

    real = [
        "fairstress",
        "run",
        f"hf/{SMALL_MODEL}",
        "--scenarios",
        "1",
        "--mode",
        "forced",
        "--json",
    ]
    assert 'pip install ".[hf]"' in run(*real).stderr  # The base install has no torch.

    # Lend it this environment's torch. The folder comes last, and its own links are not followed.
    (packages,) = (tmp_path / "env").glob("lib/*/site-packages")
    (packages / "torch.pth").write_text(sysconfig.get_path("purelib"))
    assert run("python", "-c", "import fairstress; print(fairstress.__file__)").stdout.startswith(
        str(packages)
    )
    assert json.loads(run(*real).stdout)["complete"]


def test_the_lowest_declared_versions_do_the_main_jobs(tmp_path):
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    run = new_environment(tmp_path)
    lowest = [each.replace(">=", "==") for each in declared]
    installed = run("pip", "install", "--no-compile", ROOT, *lowest)
    assert installed.returncode == 0, installed.stderr

    # Stopping the run leaves a journal, and resuming it reads that back.
    assert run("fairstress", "run", "sim/fair", "--out", "run", "--max-calls", "99").returncode == 4
    for command in (
        "validate",
        "validate --starter s.yaml --screening",
        "run sim/fair --out run",
        "report run --out report.html",
        "submit run --out run.jsonl.gz",
        "verify run.jsonl.gz",
    ):
        done = run("fairstress", *command.split())
        assert done.returncode == 0, done.stderr
    assert run("fairstress", "gate", "sim/overcorrecting").returncode == 1
    screened = run("python", "-c", _SCREEN)
    assert screened.returncode == 0, screened.stderr
    assert run("python", "-c", "from huggingface_hub import EvalResultEntry").returncode == 0
