"""From opening the app to its first PDF, beside a bare start of the same runtime. Needs Chromium and npm.

python -m benchmarks.app [ROUNDS [FILE]]
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from app import page, runtime
from benchmarks.timing import chromium

SHEET = "/game/reversi/sheet.pdf?lang=en"
PATIENCE = 300_000  # ms
# The makers' runtime as it comes, packed and started in the app's way, with nothing to do.
BARE = """<!doctype html>
<script type="text/plain" id="code">%(code)s
onmessage = async ({ data }) => postMessage((await boot(data)).runPython("'up'"));</script>
<script type="text/plain" id="wasm">%(wasm)s</script><script type="text/plain" id="files">%(files)s</script>
<script>
const worker = new Worker(URL.createObjectURL(new Blob([code.text])));
worker.onmessage = ({ data }) => console.log(data);
worker.postMessage({ wasm: wasm.text, files: files.text });
</script>"""


def bare_page():
    parts = page.runtime_parts(runtime.pyodide()["python_stdlib.zip"], {})
    return (BARE % {"code": page.worker_source(), **parts}).encode()


def seconds(url, event, wanted):
    """Of the clock and of all the browser's processes."""
    with chromium() as browser:
        tab, system = browser.new_page(offline=True), browser.new_browser_cdp_session()

        def clocks():
            processes = system.send("SystemInfo.getProcessInfo")["processInfo"]
            return time.perf_counter(), sum(process["cpuTime"] for process in processes)

        before = clocks()
        with tab.expect_event(event, wanted, timeout=PATIENCE):
            tab.goto(url, wait_until="commit", timeout=PATIENCE)
        return [now - then for now, then in zip(clocks(), before)]


def main(rounds=5, file=None):
    with tempfile.TemporaryDirectory() as name:
        bare, app = Path(name, "bare.html"), Path(name, "app.html")
        bare.write_bytes(bare_page())
        app.write_bytes(Path(file).read_bytes() if file else page.build())
        runs = [
            (bare.as_uri(), "console", lambda message: message.text == "up"),
            (f"{app.as_uri()}#{SHEET}", "download", lambda file: file.suggested_filename.endswith(".pdf")),
        ]
        times = [[seconds(*run) for run in runs] for _ in range(int(rounds))]
    for index, clock in enumerate(("wall", "CPU")):
        start, pdf = (statistics.median(pair[side][index] for pair in times) for side in (0, 1))
        print(
            f"{clock}: first PDF {pdf:.1f} s, bare start {start:.1f} s, ratio {pdf / start:.2f} (target 1.2)"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
