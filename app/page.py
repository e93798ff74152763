"""The one file: the shell's scripts, the answers that are ready beforehand, and the runtime."""

import gzip
import hashlib
import json
import re
from base64 import b64encode

from jinja2 import Environment, StrictUndefined

from app import contents, runtime
from app.runtime import Files
from boardpress.resources import TEMPLATES, languages, wording
from boardpress.web import styles
from boardpress.web.worker import Worker

MOST_BYTES = 18_000_000
SHELL = runtime.HERE / "shell"
STATIC = TEMPLATES / "web" / "static"
SCRIPTS = ("archive.js", "python.js", "requests.js", "frame.js", "shell.js")


def build() -> bytes:
    words = {lang: wording(lang, "app") for lang in languages()}
    scripts = [
        f"var WORDS = {json.dumps(words)};\n{source('notice.js')}",
        f'"use strict";\n{(STATIC / "basics.js").read_text("utf-8")}\n{source(*SCRIPTS)}',
    ]
    style = source("shell.css")
    template = Environment(autoescape=True, undefined=StrictUndefined).from_string(source("shell.html"))
    return template.render(
        policy=_policy(scripts, style),
        style=style,
        scripts=scripts,
        words=words,
        ready=archive(_ready_answers()),
        worker=worker_source("worker.js"),
        parts=runtime_parts(runtime.zipped(contents.standard_library()), contents.site_packages()),
    ).encode()


def source(*names: str) -> str:
    return "\n".join((SHELL / name).read_text("utf-8") for name in names)


def runtime_parts(standard_library: bytes, site_packages: Files) -> dict[str, str]:
    """What boot.js starts from. The WebAssembly is apart, so that it compiles while the rest is unpacked."""
    files = runtime.pyodide()
    lock = json.loads(files["pyodide-lock.json"]) | {"packages": {}}
    rest = {"lock.json": json.dumps(lock).encode(), "python_stdlib.zip": standard_library}
    rest |= {f"site/{path}": data for path, data in site_packages.items()}
    return {"wasm": _packed(files["pyodide.asm.wasm"]), "files": archive(rest)}


def worker_source(*names: str) -> str:
    """With Pyodide's own scripts, because on file:// Safari's engine lets a worker load no other script."""
    loader, module = (runtime.pyodide()[name].decode() for name in ("pyodide.js", "pyodide.asm.mjs"))
    body = module.replace("import.meta.url", "location.href").replace("export default", "return")
    return "\n".join(
        [
            # Pyodide runs only in a module worker, which file:// does not allow, and tells one by this.
            "self.importScripts = undefined;",
            loader.partition("//# sourceMappingURL")[0],
            f'var createPyodideModule = (() => {{ "use strict"; {body} }})();',
            source("archive.js", "boot.js", *names),
        ]
    )


def archive(files: Files) -> str:
    """As archive.js reads it: a line of names and sizes, and then the contents."""
    names = sorted(files)
    index = json.dumps([(name, len(files[name])) for name in names]).encode()
    return _packed(b"".join([index, b"\n", *(files[name] for name in names)]))


def _packed(data: bytes) -> str:
    packed = bytearray(gzip.compress(data, 7, mtime=0))
    packed[9] = 255  # the system that wrote it
    return b64encode(packed).decode()


def _ready_answers() -> Files:
    """By address, what shows before Python runs: the front pages, their pictures, styles and scripts."""
    worker = Worker(contents.notices)

    def get(address: str) -> bytes:
        answer = worker.answer("GET", address)
        if answer.status != 200:
            raise LookupError(f"{address} answers {answer.status}")
        return answer.body

    fronts = {address: get(address) for address in (f"/?lang={lang}" for lang in languages())}
    pictures = {
        found for page in fronts.values() for found in re.findall(r'<img src="(/[^"]*)"', page.decode())
    }
    static = {path.name: path.read_bytes() for path in STATIC.glob("*.*s")}
    static |= styles.files() | {"host.js": source("host.js").encode()}
    return (
        fronts
        | {address: get(address) for address in pictures}
        | {f"/static/{n}": d for n, d in static.items()}
    )


def _policy(scripts: list[str], style: str) -> str:
    """No source but the file itself. The pages' frames and the worker inherit this."""

    def digest(text: str) -> str:
        return f"'sha256-{b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"

    return (
        f"default-src 'none'; script-src {' '.join(map(digest, scripts))} blob: 'wasm-unsafe-eval'; "
        f"style-src {digest(style)} blob:; img-src blob: data:; font-src blob:; connect-src blob: data:; "
        "worker-src blob:; form-action 'none'; base-uri 'none'"
    )
