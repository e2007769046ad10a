import pytest
from openai_api.batch_stand_in import BatchServer
from openai_api.loopback import KEY

from fairstress.models.openai import batches, faults, live


@pytest.fixture(autouse=True)
def server(monkeypatch):
    server = BatchServer()
    # Even a test that gives no base URL stays on loopback.
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(faults, "FIRST_DELAY", 0.001)
    monkeypatch.setattr(faults, "LONGEST_DELAY", 0.004)
    monkeypatch.setattr(live, "HAND_OVER_SECONDS", 0.01)
    monkeypatch.setattr(batches, "FIRST_POLL_SECONDS", 0)
    yield server
    server.stop()
