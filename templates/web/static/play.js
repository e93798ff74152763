// Sends each click to the server and shows its answer. It knows no rule: the page says what may be clicked.

function play() {
  const PAUSE = 900; // before the computer moves, so that the move before can be seen
  const form = byId("table");
  const targets = (kind = "") => all(`.target${kind}`, form);
  const targetAt = (site) => targets().find((target) => target.dataset.site === site);
  let queue = Promise.resolve();
  let timer;

  // One request at a time, each from the state that the one before has left.
  function send(name, value) {
    if (name === "click" && form.dataset.busy === "computer") return; // it would hit a board not yet seen
    clearTimeout(timer);
    queue = queue.then(() => request(name, value)).catch(failed);
  }

  async function request(name, value) {
    clearTimeout(timer);
    const query = new URLSearchParams(new FormData(form));
    query.set("brief", "1");
    if (name) query.set(name, value);
    form.dataset.busy = value ?? "";
    const action = form.getAttribute("action"), isOwn = form.querySelector("[data-private]");
    const page = await pageOf(await (isOwn ? host.fetch(action, { method: "POST", body: query }) : host.fetch(`${action}?${query}`)));
    delete form.dataset.busy;
    if (page.getElementById("state")) show(page);
    else showError(page.querySelector(".error, h1").textContent);
  }

  function failed() {
    delete form.dataset.busy;
    showError(form.dataset.failed);
  }

  function showError(text) {
    const line = byId("headline").nextElementSibling;
    line.className = "refused";
    line.textContent = byId("voice").textContent = text;
    form.dataset.stalled = ""; // the computer's button comes back, to try again
  }

  function show(page) {
    const before = { ...byId("state").dataset };
    const focused = document.activeElement;
    for (const old of document.querySelectorAll("[data-swapped], #languages")) {
      const fresh = page.getElementById(old.id);
      if (fresh) old.replaceWith(fresh);
    }
    delete form.dataset.stalled;
    if (isTurned()) setUpright();
    const moved = Number(byId("state").dataset.played) > Number(before.played);
    if (moved && Number(before.clicks) < 2) animateMove();
    announce(moved);
    restoreFocus(focused);
    awaitNextMove();
  }

  function announce(moved) {
    const lines = byId("refused") ? ["refused"] : [moved && "last", "headline", "advice", "prompt"];
    const said = lines.map((id) => id && byId(id)?.textContent).filter(Boolean);
    const spoken = document.createElement("span"); // a new node, so that the same words are said again
    spoken.textContent = said.map((line) => line.replace(/[^.!?]$/, "$&.")).join(" ");
    byId("voice").replaceChildren(spoken);
  }

  // The focus stays where it was. If that is gone, it goes to what is asked for next.
  function restoreFocus(focused) {
    const same = targetAt(focused?.dataset?.site);
    const stop = same ?? targets(".held")[0] ?? targets(".offered")[0] ?? targets()[0];
    stop.setAttribute("tabindex", "0");
    if (focused && !focused.isConnected) {
      const sameButton = form.querySelector(`#actions button[value="${focused.value}"]:enabled`);
      const listed = focused.matches("[aria-label][name=click]") && byId("offers").querySelector("button");
      const asked = form.querySelector(".play-choices [name=click].plain, .play-choices [value=pass]");
      const watching = focused.value === "computer" && form.querySelector(".play-choices button");
      (sameButton || asked || listed || watching || stop).focus({ preventScroll: true });
    }
  }

  function awaitNextMove() {
    host.remember(byId("state").dataset.address);
    if ("waits" in byId("state").dataset) timer = setTimeout(() => send("do", "computer"), PAUSE);
  }

  // The whole board is turned, and then each piece and number is set upright again.
  const isTurned = () => byId("play").classList.contains("turned");
  function setUpright() {
    for (const figure of all("#board :is(.piece, g:has(> use):not(.piece *))")) {
      const { x, y, width, height } = figure.getBBox();
      figure.setAttribute("transform", `${figure.getAttribute("transform") ?? ""} rotate(180 ${x + width / 2} ${y + height / 2})`);
    }
  }

  function turn() {
    byId("turn").setAttribute("aria-pressed", byId("play").classList.toggle("turned"));
    host.remember(host.address(), { ...host.state(), isTurned: isTurned() });
    setUpright();
  }

  function animateMove() {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const piece = form.querySelector(".moved");
    const way = piece?.dataset.way.split(" ").map((at) => ({ transform: `translate(${at.replace(",", "px,")}px)` }));
    const duration = way ? Math.min(280 * (way.length - 1), PAUSE) : 0;
    piece?.animate(way, { duration, easing: "ease-in-out" });
    for (const mark of form.querySelectorAll("#board :is(.trace, .new, .turned, .taken)")) {
      mark.animate({ opacity: [0, 0, 1] }, duration + 250);
    }
  }

  const neighbour = (from, key) => nearestSite(from, targets(), ARROWS[key].map((step) => (isTurned() ? -step : step)));

  function nextOffered(from) {
    const sites = targets(), at = sites.indexOf(from) + 1;
    return [...sites.slice(at), ...sites.slice(0, at)].find((target) => target.matches(".offered"));
  }

  function markCaptures(event) {
    const also = event.target.closest?.(".target")?.dataset.also?.split(" ") ?? [];
    for (const target of targets()) target.classList.toggle("doomed", also.includes(target.dataset.site));
  }

  // An answer may replace the board while the button is down, and then a browser reports no click on the site.
  let pressed, wasSentOnRelease;
  form.addEventListener("pointerdown", (event) => {
    pressed = event.button === 0 ? event.target.closest(".target") : null;
    wasSentOnRelease = false;
  });
  form.addEventListener("pointerup", (event) => {
    wasSentOnRelease = pressed && !pressed.isConnected && pressed.dataset.site === event.target.closest(".target")?.dataset.site;
    if (wasSentOnRelease) send("click", pressed.dataset.site);
    pressed = null;
  });

  form.addEventListener("click", (event) => {
    const target = event.target.closest(".target");
    if (target && !(wasSentOnRelease && event.detail)) send("click", target.dataset.site);
  });

  form.addEventListener("keydown", (event) => {
    const target = event.target.closest(".target");
    if (!target || event.ctrlKey || event.altKey || event.metaKey) return;
    const key = event.key;
    if (key === "Enter" || key === " ") send("click", target.dataset.site);
    else if (key === "Escape" && byId("state").dataset.clicks !== "0") send("do", "undo");
    else if (key in ARROWS || key.toLowerCase() === "n") {
      const next = (key in ARROWS ? neighbour(target, key) : nextOffered(target)) ?? target;
      target.setAttribute("tabindex", "-1");
      next.setAttribute("tabindex", "0");
      next.focus();
    } else return;
    event.preventDefault();
  });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const button = event.submitter;
    if (!button.dataset.asks) return send(button.name, button.value);
    button.textContent = byId("voice").textContent = button.dataset.asks; // a second press throws the game away
    delete button.dataset.asks;
  });

  form.addEventListener("change", () => send());
  form.addEventListener("pointerover", markCaptures);
  form.addEventListener("focusin", markCaptures);
  byId("large").hidden = !document.fullscreenEnabled;
  byId("large").addEventListener("click", () => (document.fullscreenElement ? document.exitFullscreen() : byId("play").requestFullscreen()));
  form.reset(); // after Back, a browser may have put earlier seats into the lists
  byId("list").open = false;
  byId("turn").addEventListener("click", turn);
  if (host.state()?.isTurned) turn();
  restoreFocus();
  awaitNextMove();
}

// The address of an own game has only its key, so the page is asked for again with its text.
async function fetchOwn({ own }) {
  const body = new URLSearchParams({ [own]: ownGames.draftOf(own)?.text ?? "" });
  const page = await pageOf(await host.fetch(host.address(), { method: "POST", body }));
  document.title = page.title;
  document.body.replaceChildren(...page.body.childNodes);
  if (byId("table")) play();
}

if (byId("awaited")) fetchOwn(byId("awaited").dataset).catch(() => (byId("awaited").textContent = byId("awaited").dataset.failed));
else play();
