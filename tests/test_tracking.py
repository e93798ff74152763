"""The server's side of progress and stopping, and whom it answers."""

import pytest
from werkzeug.test import Client

from boardpress.web.app import OWN_HOSTS, create_app
from boardpress.web.forms import progress
from boardpress.web.tracking import ProgressTracker


@pytest.fixture
def client():
    """With a route that asks after its own job between two steps, as a browser would from outside."""
    app = create_app()
    client = Client(ProgressTracker(app, OWN_HOSTS))

    @app.get("/work/<method>")
    def work(method):
        tell = progress()
        tell(1, 3)
        seen = client.open("/jobs/mine", method=method).json
        tell(2, 3)
        return seen

    return client


def test_a_job_tells_its_progress_and_is_then_forgotten(client):
    assert client.get("/work/GET", headers={"X-Job": "mine"}).json == [1, 3]
    assert client.get("/jobs/mine").json is None


def test_a_stopped_job_ends_at_its_next_step(client):
    assert client.get("/work/DELETE", headers={"X-Job": "mine"}).status_code == 204


@pytest.mark.parametrize(
    "path", ["/", "/game/reversi/sheet.pdf", "/static/host.js", "/jobs/mine", "/nowhere"]
)
def test_only_our_own_host_is_answered(client, path):
    assert client.get(path, headers={"Host": "school.example:8000"}).status_code == 400
    assert client.get(path, headers={"Host": "127.0.0.1:8000"}).status_code == (404 if "now" in path else 200)
