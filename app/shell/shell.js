// Navigation for the pages, which cannot use the browser's own: the address stands after #, and Back and Forward work.

const shell = (() => {
  const SLOW = 300; // ms, after which a page that is under way shows its progress
  const [label, bar, cancelButton] = document.getElementById("waiting").children;
  const visits = new Map(); // by place in the history: how far it was scrolled, and its POST, which may hold names and so stays in memory
  const warmingUp = new AbortController();
  let frame; // the page in view
  let loading; // the AbortController of the page that is under way
  let place = history.state?.place ?? 0;
  let held = history.state?.held; // see host.hold

  const link = (address) => `${location.href.split("#")[0]}#${address}`;
  const here = () => (/^#\/(?![/\\])/.test(location.hash) ? requests.resolved(location.hash.slice(1)) : "/");
  const mayLeave = () => !frame?.wouldLose() || confirm(notice.say("leave"));
  // The current entry of the history always has the text of host.hold, so that it survives a reload.
  const updateEntry = (facts, address) => history.replaceState({ ...history.state, ...facts, held }, "", address);

  function showWaiting() {
    label.parentNode.hidden = !(loading?.isSlow || python.isStarting());
    label.textContent = notice.say(python.isStarting() ? "starting" : "working");
    bar.setAttribute("aria-label", label.textContent);
    cancelButton.textContent = notice.say("cancel");
    cancelButton.hidden = !(loading?.isSlow && frame);
  }

  // Gives the page at an address. A file is saved instead.
  async function load(address, post) {
    loading?.abort();
    const ready = !post && requests.readyPage(address);
    if (ready) return { page: ready, address };
    warmingUp.abort();
    const own = (loading = new AbortController());
    const slow = setTimeout(() => ((own.isSlow = true), showWaiting()), SLOW);
    const onProgress = (value, max) => Object.assign(bar, { max, value });
    bar.removeAttribute("value");
    try {
      const answer = await requests.send(address, { ...post, signal: own.signal, onProgress, isUrgent: true });
      if (!answer.headers.get("Content-Type").startsWith("text/html")) return await requests.save(answer);
      return { page: await pageOf(answer), address: answer.address };
    } catch (error) {
      if (!own.signal.aborted) console.error(error); // python.js has told the user
    } finally {
      clearTimeout(slow);
      if (loading === own) loading = null;
      showWaiting();
    }
  }

  // The old page stays in view until the new one has its styles.
  async function show({ page, address }, to) {
    const old = frame;
    if (old && to !== place) visits.set(place, { ...visits.get(place), scroll: old.view.scrollY });
    place = to;
    updateEntry({ place }, link(address));
    const own = (frame = new Frame(page, address));
    await own.shown;
    old?.close();
    if (frame !== own) return;
    own.reveal();
    own.jump(address.split("#")[1]);
    if (visits.get(to)?.scroll) own.view.scrollTo({ top: visits.get(to).scroll, behavior: "instant" });
  }

  async function go(address, post) {
    const loaded = await load(address, post);
    paced.flush();
    // A form that is sent takes its fields along, so nothing is lost.
    if (!loaded || !(post || mayLeave())) return;
    const to = (history.state?.place ?? place) + 1;
    history.pushState(null, "", link(loaded.address));
    visits.set(to, { post: loaded.address === address ? post : undefined });
    await show(loaded, to);
  }

  // After Back, Forward, a reload or a typed address. If no page comes of it, the address goes back to the one in view.
  async function followAddress() {
    const to = history.state?.place ?? (frame ? place + 1 : history.length);
    if (frame && to === place) return loading?.abort();
    if (!history.state) visits.delete(to);
    updateEntry({ place: to });
    const loaded = mayLeave() && (await load(here(), visits.get(to)?.post));
    if (loading || history.state?.place !== to) return;
    if (loaded) await show(loaded, to);
    else if (frame) history.go(place - to);
    else await show(await load("/"), to);
  }

  function remember(from, address, state) {
    from.address = address;
    if (from !== frame) return;
    visits.delete(place);
    paced(() => from === frame && history.state?.place === place && updateEntry({ state }, link(address)));
  }

  function hold(text, isOnlyCopy) {
    held = { text, isOnlyCopy };
    updateEntry();
  }

  async function begin() {
    shellRuns = true;
    python.events.addEventListener("change", showWaiting);
    cancelButton.onclick = () => loading.abort();
    python.wake();
    await requests.prepare().catch((error) => (notice.complain("damaged"), Promise.reject(error)));
    addEventListener("popstate", followAddress);
    addEventListener("beforeunload", (event) => (held?.isOnlyCopy || frame?.wouldLose()) && event.preventDefault());
    addEventListener("keydown", passOnPrinting);
    await followAddress();
    warmUp();
  }

  // The focus may be outside the page, which knows what Ctrl+P should do.
  function passOnPrinting(event) {
    if (isPrintKey(event) && frame && !frame.view.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
  }

  // While the user looks through the catalogue, Python reads the fonts and templates that any game will need.
  function warmUp() {
    const address = frame?.view.document.querySelector(".card a")?.getAttribute("href");
    if (address && !loading) requests.send(address, { signal: warmingUp.signal, canWait: true }).catch(() => {});
  }

  if (isAble) queueMicrotask(begin);
  return { link, go, remember, hold, held: () => held?.text, state: () => history.state?.state ?? null };
})();
