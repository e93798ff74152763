// All that a page needs from what carries it. The one-file app has a host of its own with these names,
// so no other script touches location, history, fetch or storage.

const host = {
  // The path and query of the page at hand.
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
  async save(answer) {
    const link = document.createElement("a");
    link.download = /filename="(.*?)"/.exec(answer.headers.get("Content-Disposition"))[1];
    link.href = URL.createObjectURL(await answer.blob());
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },

  // Ask before leaving, as long as `wouldLose()` is true.
  guard(wouldLose) {
    addEventListener("beforeunload", (event) => wouldLose() && event.preventDefault());
  },

  // Text that outlasts the page, where the browser allows it. `null` forgets; `keep` says whether it worked.
  keep(key, text) {
    try {
      text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  },
  kept(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  },
  keys() {
    try {
      return Object.keys(localStorage);
    } catch {
      return [];
    }
  },
  // The same for text that lasts as long as the tab.
  note(key, text) {
    try {
      text === null ? sessionStorage.removeItem(key) : sessionStorage.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  },
  noted(key) {
    try {
      return sessionStorage.getItem(key);
    } catch {
      return null;
    }
  },
  // Hear when another tab has changed what is kept.
  watch: (listener) => addEventListener("storage", listener),

  // One text that lasts as long as the tab, or at least as this entry of its history. If it `isOnlyCopy`, closing asks
  // first; so does leaving, which a served page cannot tell from that.
  hold(text, isOnlyCopy) {
    onbeforeunload = (event) => void (isOnlyCopy && event.preventDefault());
    try {
      sessionStorage.removeItem("held");
      sessionStorage.setItem("held", text);
    } catch {
      history.replaceState({ ...history.state, held: text }, "");
    }
  },
  held() {
    try {
      return sessionStorage.getItem("held") ?? history.state?.held;
    } catch {
      return history.state?.held;
    }
  },
};
