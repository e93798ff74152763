// Python in its worker, which takes one request at a time.

const python = (() => {
  // How long cancelled work may go on, in ms, before a new worker takes over. Only Python that can pause hears "stop".
  const STOP_TIMEOUT = "Suspending" in (window.WebAssembly ?? {}) ? 20_000 : 4000;
  const STOPPED = 499; // the status that web/worker.py gives to work that it has stopped
  const events = new EventTarget(); // "change", when it has started or stopped
  const waiting = [];
  let worker, current, deadline;
  let isUp = false;

  function start() {
    if (document.readyState === "loading") return document.addEventListener("DOMContentLoaded", advance);
    if (!document.getElementById("end")) return fail("damaged");
    const text = (id) => document.getElementById(id).textContent;
    try {
      worker = new Worker(urlOf(text("worker"), "text/javascript"));
      worker.onmessage = ({ data }) => onMessage(data);
      worker.onerror = () => fail("failed");
      worker.postMessage({ wasm: text("wasm"), files: text("files") });
    } catch (error) {
      fail(/memory|allocat/i.test(error) ? "memory" : "failed");
    }
    events.dispatchEvent(new Event("change"));
  }

  function stop() {
    worker?.terminate();
    [worker, isUp] = [null, false];
    release();
    events.dispatchEvent(new Event("change"));
  }

  // The next request starts a new worker. The page, with all that was typed, stays.
  function fail(cause) {
    notice.complain(cause);
    for (const task of [current, ...waiting.splice(0)]) task?.reject(new TypeError(cause));
    stop();
  }

  function release() {
    clearTimeout(deadline);
    current = null;
  }

  function onMessage({ started, progress, answered, failure }) {
    if (failure) return fail(failure);
    if (progress) return current.signal.aborted || current.onProgress?.(...progress);
    if (answered?.[0] === STOPPED && !current.signal.aborted) waiting.push(current); // it was stopped for an urgent request, and runs again later
    else if (answered) current.resolve(answered);
    release();
    isUp = true;
    if (started) events.dispatchEvent(new Event("change"));
    advance();
  }

  function advance() {
    if (!worker) return start();
    if (!isUp || current || !waiting.length) return;
    [current] = waiting.splice(Math.max(0, waiting.findIndex((task) => !task.canWait)), 1);
    worker.postMessage(current.request);
  }

  function cancel(task) {
    task.reject(task.signal.reason);
    if (waiting.includes(task)) waiting.splice(waiting.indexOf(task), 1);
    if (task !== current) return;
    worker.postMessage("stop");
    deadline = setTimeout(() => (stop(), start()), STOP_TIMEOUT);
  }

  // Gives [status, headers, body]. Long work gives way to what is urgent, and begins again afterwards.
  function ask(request, { signal, onProgress, canWait, isUrgent }) {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const task = { request, signal, onProgress, canWait, resolve, reject };
      signal.addEventListener("abort", () => cancel(task));
      isUrgent ? waiting.unshift(task) : waiting.push(task);
      if (isUrgent && current) worker.postMessage("stop");
      advance();
    });
  }

  return { wake: advance, ask, events, isStarting: () => !!worker && !isUp };
})();
