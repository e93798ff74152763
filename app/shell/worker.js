// The worker's side of python.js. Its first message brings the runtime, and each later one a request or "stop".

const PYTHON_SIDE = `
import json, site
from pathlib import Path
from pyodide.ffi import run_sync

from boardpress.process import take_over

take_over()
from boardpress.web.worker import Worker

worker = Worker(lambda: json.loads(Path(site.getsitepackages()[0], "notices.json").read_bytes()))

def answer(method, address, headers, body, report):
    def goes_on(done, total):
        pause = report(done, total)
        return run_sync(pause) if pause else True

    return worker.answer(method, address, map(tuple, headers.to_py()), body.to_bytes(), goes_on)

answer
`;
const REPORT_EVERY = 100; // ms between two reports of progress
// A busy worker hears no message, and file:// allows no shared memory. So Python pauses, where the browser can do that.
const canPause = "Suspending" in WebAssembly;
let answer, isWanted;

// Let waiting messages in, such as "stop". Unlike a timer, a channel is not slowed down in a tab that is out of sight.
function receiveMessages() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

async function serve({ method, address, headers, body }) {
  let due = 0;
  function report(done, total) {
    if (performance.now() < due) return;
    due = performance.now() + REPORT_EVERY;
    postMessage({ progress: [done, total] });
    if (canPause) return receiveMessages().then(() => isWanted);
  }
  isWanted = true;
  const given = [method, address, headers, body, report];
  const result = canPause ? await answer.callPromising(...given) : answer(...given);
  const answered = result.toJs({ create_pyproxies: false });
  result.destroy();
  postMessage({ answered });
}

function causeOf(error) {
  if (error.name === "Damaged") return "damaged";
  if (/memory|allocat/i.test(error)) return "memory";
  if (/disallowed|blocked|disabled|WebAssembly is not defined/i.test(error)) return "blocked";
  return ["CompileError", "LinkError", "SyntaxError"].includes(error.name) ? "old" : "failed";
}

function fail(error) {
  console.error(error);
  postMessage({ failure: causeOf(error) });
}

// Pyodide starts some promises that nothing waits for.
onunhandledrejection = (event) => {
  event.preventDefault();
  fail(event.reason);
};

onmessage = async ({ data }) => {
  try {
    if (data === "stop") return void (isWanted = false);
    if (answer) return await serve(data);
    answer = (await boot(data)).runPython(PYTHON_SIDE);
    postMessage({ started: true });
  } catch (error) {
    fail(error);
  }
};
