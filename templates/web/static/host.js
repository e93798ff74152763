// A page's way to the address, the history, the server and storage. No other script may use those directly, because the
// one-file app replaces this file by a host of its own with the same names (app/shell/frame.js).

const host = {
  // The path and query of the current page.
  address: () => location.pathname + location.search,

  // Change the address without loading it. `state` comes back from host.state() after Back or a reload.
  remember: (address, state = history.state) => paced(() => history.replaceState({ ...state, held: history.state?.held }, "", address)),
  state: () => history.state,

  go: (address) => (paced.flush(), location.assign(address)),

  // Like fetch. `onProgress(done, total)` hears of long work, and `signal` stops it.
  async fetch(address, { onProgress, ...options } = {}) {
    if (!onProgress) return fetch(address, options);
    const job = crypto.randomUUID();
    const asking = setInterval(async () => {
      const steps = await fetch(`/jobs/${job}`).then((answer) => answer.json(), () => null);
      if (steps && running) onProgress(...steps);
    }, 400);
    let running = true;
    try {
      return await fetch(address, { ...options, headers: { ...options.headers, "X-Job": job } });
    } finally {
      running = false;
      clearInterval(asking);
      if (options.signal?.aborted) fetch(`/jobs/${job}`, { method: "DELETE" }).catch(() => {});
    }
  },

  // Hand an answer to the user as a file, under the name that it carries.
  save: saveFile,

  // Ask before leaving, as long as `wouldLose()` is true.
  guard(wouldLose) {
    addEventListener("beforeunload", (event) => wouldLose() && event.preventDefault());
  },

  // Texts that outlast the tab, and texts that last as long as the tab. See safeStorage in basics.js.
  local: safeStorage("localStorage"),
  session: safeStorage("sessionStorage"),

  // Hear when another tab has changed `local`.
  watch: (listener) => addEventListener("storage", listener),

  // One text that survives a reload even without storage, in this entry of the history. If it `isOnlyCopy`, closing the
  // tab asks first. So does following a link, because a served page cannot tell the two apart.
  hold(text, isOnlyCopy) {
    onbeforeunload = (event) => void (isOnlyCopy && event.preventDefault());
    host.session.set("held", null); // if the new text does not fit, the old one must not be found instead
    if (!host.session.set("held", text)) history.replaceState({ ...history.state, held: text }, "");
  },
  held: () => host.session.get("held") ?? history.state?.held,
};
