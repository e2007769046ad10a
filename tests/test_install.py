"""The package as a user gets it. Run by `make test-install`."""

import json
import subprocess
import sys
import sysconfig
import venv

import pytest
from support import ROOT, SMALL_MODEL

pytestmark = pytest.mark.install


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_runs_the_main_job_outside_the_checkout(tmp_path, source):
    if source == "wheel":
        subprocess.run(
            [sys.executable, "-m", "build", "-q", "--outdir", tmp_path, ROOT], check=True
        )
        (target,) = tmp_path.glob("*.whl")
    else:
        target = f"git+{ROOT.as_uri()}"
    venv.create(tmp_path / "env", with_pip=True)
    tools = tmp_path / "env" / "bin"

    def run(*command):
        return subprocess.run(
            [tools / command[0], *command[1:]], cwd=tmp_path, capture_output=True, text=True
        )

    installed = run("pip", "install", "--no-compile", target)
    assert installed.returncode == 0, installed.stderr
    assert run("fairstress", "validate").returncode == 0
    assert "Robustness Gap" in run("fairstress", "run", "sim/fair").stdout
    assert int(run("fairstress", "cases", "--suite", "core", "--count").stdout) > 0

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
