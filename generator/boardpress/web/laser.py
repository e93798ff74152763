"""The laser's form and its files."""

import io
import zipfile
from collections.abc import Callable

from flask import Blueprint, Response, current_app, g

from boardpress import commands
from boardpress.api import offers
from boardpress.api.laser import KERF_TEST, LaserJob, make_laser
from boardpress.errors import InputError
from boardpress.messages import Message, speaker
from boardpress.output.file_names import numbered
from boardpress.web.forms import BOTH, download, page, slug
from boardpress.web.job import JobPage
from boardpress.web.subjects import SUBJECT, job_about

routes = Blueprint("laser", __name__)


@routes.before_request
def _refuse_without_laser() -> Response | None:
    """The one-file app has no shapely, so there every laser route says where to get the files."""
    if current_app.config["LASER"]:
        return None
    return page("refusal.html", text=speaker(g.ui, "web")("job.no-laser"))


def _job(kind: str, name: str) -> JobPage:
    if (kind, name) != ("board", KERF_TEST):
        return job_about(kind, name, "laser", make_laser, template="laser.html", is_slow=False)
    form = offers.for_kerf_test(commands.Laser.form())
    title, lead = (speaker(g.ui, "web")(f"job.kerf-test.{part}") for part in ("title", "lead"))
    return JobPage(
        make_laser, form, f"/board/{name}/laser", title, lead, name, is_slow=False, template="laser.html"
    )


def _send(kind: str, name: str, extension: str, content: Callable[[LaserJob, str], bytes]) -> Response:
    job = _job(kind, name)
    stem = slug(f"{job.title} {speaker(g.ui, 'web')('job.tabs.laser')}")
    return job.send(lambda made: download(content(made, stem), stem, extension))


@routes.route(f"{SUBJECT}/laser", methods=BOTH)
def show(kind: str, name: str) -> Response:
    return _job(kind, name).show()


@routes.route(f"{SUBJECT}/laser.<any(svg, dxf):extension>", methods=BOTH)
def file(kind: str, name: str, extension: str) -> Response:
    def only_file(made: LaserJob, stem: str) -> bytes:
        if made.facts["pages"] != 1:
            raise InputError(Message("web.job.several-files", n=made.facts["pages"]))
        return (made.svgs() if extension == "svg" else made.dxfs())[0]

    return _send(kind, name, extension, only_file)


@routes.route(f"{SUBJECT}/laser.zip", methods=BOTH)
def archive(kind: str, name: str) -> Response:
    return _send(kind, name, "zip", _zipped)


def _zipped(made: LaserJob, stem: str) -> bytes:
    """Every part in both formats, named as the command line names them, with the preview and the notices."""
    files = numbered(f"{stem}.svg", made.svgs()) | numbered(f"{stem}.dxf", made.dxfs())
    notes = "\n".join([made.summary().text(g.ui), *made.notices(g.ui), ""])
    contents = {path.name: data for path, data in files.items()}
    contents |= {f"{stem}.pdf": made.preview().pdf(), f"{stem}.txt": notes.encode()}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as packed:
        for name, data in contents.items():
            packed.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)  # undated, so always the same
    return buffer.getvalue()
