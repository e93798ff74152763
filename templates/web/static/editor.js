// The game file's text is the one state. A click or a field asks the server for an edit; the answer is the new text
// and the page that shows it. The slow parts, checking and laying out, follow through live.js.
// The text lies in a draft (drafts.js). This page only shows that draft, and reads it anew before each change.

(() => {
  const MOST_UNDONE = 100;
  const MOST_BYTES = 64 * 1024;
  const MOST_SENT = 200; // edits in one request
  const NEXT_DIGIT = 800; // ms, in which a list takes a further key as part of the same number
  const form = () => byId("own");
  const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
  const language = () => document.documentElement.lang;

  let draft = drafts.create({ text: byId("text").value, title: byId("bench").dataset.title, choices: choices() });
  let typingIn = null; // what is typed into one field is undone in one step
  let work = Promise.resolve(), waiting = 0;
  let judging, lineStart;

  // The draft

  function choices() {
    const printing = all("[name]", byId("printing")).filter((field) => field.name !== "ui");
    const chosen = printing.filter((field) => field.name !== "lang" || field.value !== language());
    return chosen.map((field) => [field.name, field.type === "checkbox" ? field.checked : field.value]);
  }

  function fillForm() {
    const { text, original, name } = draft;
    for (const [key, value] of new Map([...Object.entries({ text, original, name, lang: language() }), ...draft.choices])) {
      const field = form().elements[key], property = field?.type === "checkbox" ? "checked" : "value";
      if (field && field[property] !== value) field[property] = value;
    }
    byId("playing").setAttribute("action", `/play/${OWN_PREFIX}${draft.id}`);
    Object.assign(byId("playing").lastElementChild, { name: OWN_PREFIX + draft.id, value: text });
  }

  function setDraft(next) {
    if (next.text !== draft.text) forgetVerdict();
    draft = next;
    fillForm();
    byId("undo").disabled = !draft.past.length && !draft.edits.length;
    byId("redo").disabled = !draft.future.length;
    byId("unstored").hidden = !drafts.areAtRisk();
    // The history gets a copy of the draft. Only its id is used, unless the game is not in storage.
    host.remember(`${form().getAttribute("action")}?lang=${language()}`, { draft: { ...draft, past: [] } });
  }

  // Show a draft that this page has not made. Returns whether its text differs from the one that was shown.
  function adopt(next) {
    const hasNewText = next.text !== draft.text, isAlike = !hasNewText && same(next.choices, draft.choices);
    if (hasNewText || !same(next.edits, draft.edits)) byId("asking").close("");
    setDraft(next);
    if (hasNewText) freeze();
    if (!isAlike) queue(() => redraw().then(preview));
    return hasNewText;
  }

  function catchUp() {
    const newest = drafts.get(draft.id) ?? draft;
    return !same(newest, draft) && adopt(newest);
  }

  // `facts` returns the changes to the newest version. A game that is only looked at stays out of storage.
  function change(facts) {
    catchUp();
    const next = { ...draft, ...facts() };
    if (!same(next, draft)) setDraft(next.worked ? drafts.put(next) : next);
  }
  const workOn = (facts = () => {}) => change(() => ({ ...facts(), worked: Date.now() }));
  const retitle = () => change(() => ({ title: byId("bench").dataset.title }));

  // The changes that give the draft a new text, and the old one as a step of undo.
  function withNewText(text, field) {
    if (text === draft.text) return {};
    const past = field && field === typingIn ? draft.past : [...draft.past, draft.text].slice(-MOST_UNDONE);
    typingIn = field;
    return { text, past, future: [] };
  }

  // One task after another, so that each edit meets the text that the last one left.
  function queue(task) {
    waiting++;
    byId("editor").setAttribute("data-waiting", "");
    work = work.then(task).catch(failed).finally(() => {
      if (!--waiting) byId("editor").removeAttribute("data-waiting");
    });
    return work;
  }

  function failed(error) {
    tell(error.refusal ?? byId("asking").dataset.unreachable);
    preview(); // which offers to try again
  }

  function tell(text) {
    byId("notices").replaceChildren(Object.assign(document.createElement("p"), { className: "error", textContent: text }));
  }

  function ask(question) {
    const dialog = byId("asking");
    byId("question").textContent = question;
    dialog.returnValue = "";
    dialog.showModal();
    document.addEventListener("live:page", () => dialog.close(), { once: true }); // or it would never be answered
    return new Promise((answer) => dialog.addEventListener("close", () => answer(!!dialog.returnValue), { once: true }));
  }

  async function requestEdits(steps, { text, original, name } = draft) {
    const fields = new FormData(form());
    Object.entries({ text, original, name, edits: JSON.stringify(steps) }).forEach((pair) => fields.set(...pair));
    const answer = await host.fetch(byId("editor").dataset.edit, { method: "POST", body: new URLSearchParams(fields) });
    const page = await pageOf(answer);
    if (answer.ok) return page;
    throw Object.assign(new Error(answer.status), { refusal: page.querySelector("h1")?.textContent });
  }

  const textOf = (page) => page.getElementById("text").value;
  const preview = () => byId("text").dispatchEvent(new CustomEvent("input", { bubbles: true, detail: "own" }));

  async function redraw(typed = false) {
    const asked = draft.text, page = await requestEdits([]);
    if (asked === draft.text) show(page, typed);
  }

  // Editing. An edit waits in the draft until it is made, so that leaving the page cannot lose it.

  function edit(step, field = null) {
    workOn(() => ({ edits: [...draft.edits, { step, field }] }));
    queue(makeEdits);
  }

  // Of several values that a field had, only the last is wanted: 1 on the way to 12 must not cut the board.
  function enter({ dataset: { action, key }, id, value, options }) {
    const isLast = same(draft.edits.at(-1)?.step.slice(0, 2), [action, key]);
    if (isLast) change(() => ({ edits: draft.edits.slice(0, -1) }));
    edit([action, key, value], options ? null : id);
  }

  async function makeEdits() {
    for (catchUp(); draft.edits.length; catchUp()) {
      const { text, edits } = draft, page = await requestEdits(edits.slice(0, MOST_SENT).map(({ step }) => step));
      const { question, done } = page.getElementById("editor").dataset, made = edits.slice(0, done);
      // Meanwhile the user may have typed on, or another page may have made these edits.
      const isDue = () => !catchUp() && draft.text === text && same(draft.edits.slice(0, done), made);
      const isAgreed = isDue() && (!question || (await ask(question)));
      if (!isDue()) continue;
      const field = made.every(({ field }) => field === made[0].field) ? made[0].field : null;
      change(() => ({ edits: draft.edits.slice(done), ...(isAgreed && withNewText(textOf(page), field)) }));
      if (draft.edits.length) continue;
      isAgreed ? show(page) : await redraw();
      retitle();
      preview();
    }
  }

  // Undo first takes back edits that could not be made.
  function stepHistory(from, to) {
    queue(() => {
      catchUp();
      typingIn = null;
      if (from === "past" && draft.edits.length) change(() => ({ edits: [] }));
      else if (!draft[from].length) return;
      else workOn(() => ({ text: draft[from].at(-1), [from]: draft[from].slice(0, -1), [to]: [...draft[to], draft.text] }));
      preview();
      return redraw().then(retitle);
    });
  }
  const undo = () => stepHistory("past", "future");
  const redo = () => stepHistory("future", "past");

  async function save() {
    await makeEdits();
    const { text } = draft;
    const answer = await host.fetch(byId("save").getAttribute("formaction"), { method: "POST", body: new URLSearchParams(new FormData(form())) });
    if (!answer.ok) throw new Error(answer.status);
    await host.save(answer);
    change(() => ({ saved: text }));
  }

  // A game that cannot be played stays here, where it can be mended.
  async function play() {
    const table = byId("playing"), body = new URLSearchParams([...new FormData(table), ["brief", "1"]]);
    const answer = await host.fetch(table.getAttribute("action"), { method: "POST", body });
    if (answer.ok) return table.requestSubmit();
    tell(byId("asking").dataset.unplayable);
    byId("notices").scrollIntoView({ block: "center" });
  }

  // Other games. Each has a draft of its own, so the one that is left stays as it is.

  // `source` gives the file that the steps begin with.
  function begin(steps, source) {
    queue(async () => {
      await makeEdits().catch(() => {}); // they wait in the draft that is left
      freeze();
      const file = { original: "", name: "", ...source() };
      const page = await requestEdits(steps, file).catch((error) => redraw().then(() => Promise.reject(error)));
      const refusal = page.getElementById("notices").textContent;
      if (refusal) return redraw().then(() => tell(refusal));
      const left = draft, { title } = page.getElementById("bench").dataset;
      setDraft(drafts.put(drafts.create({ ...file, text: textOf(page), title, choices: draft.choices, worked: Date.now() })));
      drafts.forgetUnchanged(draft);
      byId("opening").open = false;
      byId("earlier").open ||= drafts.isOwn(left);
      listEarlier();
      show(page);
      preview();
    });
  }

  async function open(chosen) {
    if (chosen.size > MOST_BYTES) return tell(byId("asking").dataset.large);
    const bytes = new Uint8Array(await chosen.arrayBuffer());
    const original = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    begin([["open", chosen.name, ""]], () => ({ text: "", original, name: chosen.name.replace(/\.\w+$/, "") }));
  }

  function resume(id) {
    queue(async () => {
      await makeEdits().catch(() => {});
      adopt(drafts.get(id) ?? draft);
      workOn();
      listEarlier();
      byId("earlier").querySelector("summary").focus();
      queue(makeEdits);
    });
  }

  function forget(id, title) {
    queue(async () => {
      if (!(await ask(byId("asking").dataset.delete.replace("%", () => title)))) return;
      drafts.forget(id);
      change(() => ({ worked: draft.worked && Date.now() })); // there may be room for this one now
      setDraft(draft);
      listEarlier();
      byId("earlier").querySelector("summary").focus();
    });
  }

  function listEarlier() {
    const rows = drafts.list().filter((other) => other.id !== draft.id && drafts.isOwn(other)).map(({ id, title, name, worked }) => {
      const row = byId("draft").content.firstChild.cloneNode(true), [opening, time, deleting] = row.children;
      opening.textContent = title || name || opening.textContent;
      opening.onclick = () => resume(id);
      time.textContent = new Date(worked).toLocaleString(language(), { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
      deleting.ariaLabel = `${deleting.textContent}: ${opening.textContent}`;
      deleting.onclick = () => forget(id, opening.textContent);
      return row;
    });
    byId("drafts").replaceChildren(...rows);
    byId("earlier").hidden = !rows.length;
  }

  // Showing an answer

  // Disable the board and the fields, because they belong to another text until the next answer is shown.
  function freeze() {
    typingIn = null;
    byId("bench").inert = byId("settings").inert = true;
  }

  // While the text is being typed it is often broken; the last board then stays, disabled, so that nothing jumps.
  function show(page, typed = false) {
    const stale = typed && !page.getElementById("start");
    for (const part of all("[data-part]")) {
      part.inert = stale && ["bench", "settings"].includes(part.id);
      if (!stale) morph(part, page.getElementById(part.id));
    }
    for (const part of all("#alerts, .error[data-live]")) part.replaceChildren(...(page.getElementById(part.id)?.cloneNode(true).childNodes ?? []));
    if (byId("text-error").textContent) byId("as-text").open = true;
    if (!typed && !byId("start") && byId("text-error").textContent) byId("text").focus();
    fillForm(); // some choices for printing have only now got their field
    updateBoardControls();
  }

  // Make `old` like `model` in place, so that focus, typing and open sections go on.
  function morph(old, model) {
    if (old.nodeType !== Node.ELEMENT_NODE) return void (old.nodeValue = model.nodeValue);
    const typing = old === document.activeElement && old.id === typingIn;
    for (const { name } of [...old.attributes]) if (!["open", "inert", "checked", "selected"].includes(name) && !model.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of model.attributes) {
      const isSetByUser = ["checked", "selected"].includes(name) || (name === "open" && !model.querySelector("[aria-invalid=true]"));
      if (!isSetByUser && old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
    const ids = new Set([...model.children].map((child) => child.id));
    [...old.children].filter((child) => child.id && !ids.has(child.id)).forEach((child) => child.remove());
    [...model.childNodes].forEach((child, n) => {
      const there = old.childNodes[n];
      const match = child.id ? [...old.children].find(({ id }) => id === child.id) : there?.nodeName === child.nodeName && !there.id && there;
      while (match && old.childNodes[n] !== match) old.childNodes[n].remove();
      match ? morph(match, child) : old.insertBefore(child.cloneNode(true), there ?? null);
    });
    while (old.childNodes.length > model.childNodes.length) old.lastChild.remove();
    if (old.matches("[data-action]:not(button)") && !typing && old.value !== model.value) old.value = model.value;
  }

  function updateBoardControls() {
    if (!tool() && document.querySelector("[name=tool]")) document.querySelector("[name=tool]").checked = true;
    if (tool()?.dataset.tool !== "line") lineStart = null;
    const spots = all(".spot"), stop = spots.find((spot) => spot === document.activeElement) ?? spots[0];
    for (const spot of spots) {
      spot.tabIndex = spot === stop ? 0 : -1;
      spot.classList.toggle("chosen", spot.dataset.site === lineStart);
    }
  }

  // The board

  const tool = () => document.querySelector("[name=tool]:checked");

  function useTool(spot) {
    const { site } = spot.dataset, action = tool().dataset.tool;
    spot.classList.toggle("pending", action !== "line"); // until the answer draws the board anew
    if (action !== "line") edit([action, tool().value, site]);
    else if (lineStart && lineStart !== site) edit([action, lineStart, site]);
    lineStart = action === "line" && !lineStart ? site : null;
    updateBoardControls();
  }

  function moveFocus(from, direction) {
    nearestSite(from, all(".spot"), direction)?.focus();
    updateBoardControls();
  }

  // Is it fair?

  function forgetVerdict() {
    judging?.abort();
    byId("verdict").replaceChildren();
  }

  async function checkFairness(thorough) {
    forgetVerdict();
    const request = (judging = new AbortController()), bar = byId("judging").querySelector("progress");
    bar.removeAttribute("value");
    byId("judging").hidden = false;
    byId("fair-title").focus({ preventScroll: true });
    byId("fair-title").scrollIntoView({ block: "center" });
    const body = new URLSearchParams({ text: draft.text, name: draft.name, ui: language(), thorough });
    const onProgress = (value, max) => Object.assign(bar, { max, value });
    try {
      const page = await pageOf(await host.fetch(byId("editor").dataset.fair, { method: "POST", body, signal: request.signal, onProgress }));
      byId("verdict").replaceChildren(...page.getElementById("verdict").children);
    } catch {
      if (!request.signal.aborted) byId("verdict").textContent = byId("asking").dataset.unreachable;
    } finally {
      if (judging === request) byId("judging").hidden = true;
    }
  }

  // Events. They are heard on the document, since a change of language replaces the page in place.

  const BUTTONS = {
    undo,
    redo,
    save: () => queue(save),
    try: () => queue(play),
    new: () => begin([["base", "", ""]], () => ({ text: "" })),
    // A pasted text has no file, so it counts as unsaved.
    take: () => byId("pasted").value.trim() && begin([], () => ({ text: byId("pasted").value, saved: "" })),
    stop: () => judging.abort(),
  };

  // Whatever sends the text waits for the edits that are under way.
  function waitForEdits(event) {
    const control = event.target.closest("[data-download], button[data-fair], #try, #languages a");
    if (!control) return;
    control.id === "try" ? workOn() : catchUp(); // from playing, the menu leads back to this game
    if (!waiting && !draft.edits.length) return;
    event.preventDefault();
    event.stopPropagation();
    queue(makeEdits).then(() => draft.edits.length || control.click());
  }
  addEventListener("click", waitForEdits, true);

  document.addEventListener("click", (event) => {
    const spot = event.target.closest(".spot"), button = event.target.closest("button");
    if (spot) useTool(spot);
    if (!button) return;
    if (button.closest("#asking")) byId("asking").close(button.value);
    else if ("fair" in button.dataset) checkFairness(button.dataset.fair);
    else if (button.dataset.action) edit([button.dataset.action, button.dataset.key, ""]);
    else if ("retry" in button.dataset) queue(() => makeEdits().then(redraw));
    else if (Object.hasOwn(BUTTONS, button.id)) {
      event.preventDefault();
      BUTTONS[button.id]();
    }
  });

  // If another tab has changed the game, its version is shown and this keystroke is dropped, or it would overwrite it.
  document.addEventListener("input", ({ target, detail }) => {
    const { value, dataset: { action } } = target;
    if (target.id === "text") detail === "own" || catchUp() || typeText(value);
    else if (action === "base") begin([["base", "", value]], () => ({ text: draft.text }));
    else if (action) (catchUp() && !target.options) || enter(target);
    else if (target.name === "tool") updateBoardControls();
    else if (target.closest("#printing")) noteChoices();
  });

  function typeText(text) {
    workOn(() => withNewText(text, "text"));
    if (waiting < 2) queue(() => redraw(true).then(retitle));
  }

  function noteChoices() {
    const chosen = choices();
    change(() => ({ choices: chosen }));
  }

  document.addEventListener("change", async ({ target }) => {
    if (target.id !== "file" || !target.files.length) return;
    await open(target.files[0]);
    target.value = ""; // so that the same file can be chosen again
  });

  document.addEventListener("keydown", (event) => {
    const spot = event.target.closest(".spot"), letter = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    const way = ARROWS[event.key];
    if (/^\d$/.test(event.key) && event.target.matches("[data-action=resize]")) queue(() => new Promise((go) => setTimeout(go, NEXT_DIGIT)));
    if (spot && way) moveFocus(spot, way);
    else if (spot && ["Enter", " "].includes(event.key)) useTool(spot);
    else if (["z", "y"].includes(letter) && !event.target.closest("#pasted, #printing, dialog")) letter === "y" || event.shiftKey ? redo() : undo();
    else return;
    event.preventDefault();
  });

  // Loading the page

  // An entry of the history has its own game. An address that names none gets the one last worked on.
  function initialDraft() {
    const isGiven = byId("editor").dataset.given === "1";
    const own = host.state()?.draft ?? drafts.fromVersion1(host.state()?.editor), [last] = drafts.list();
    if (own) return drafts.get(own.id) ?? (drafts.isOwn(own) ? drafts.put(own) : own);
    const address = new URLSearchParams(host.address().split("?")[1]), named = drafts.get(address.get("own")?.replace(OWN_PREFIX, ""));
    if (address.has("own") && !named) queue(() => tell(byId("asking").dataset.missing));
    byId("earlier").open = isGiven && !named; // to show where the last one has gone
    const found = named ?? (!isGiven && last);
    if (!found) return draft;
    const asked = draft.choices.filter(([name]) => address.has(name) || room.given.get(name));
    return asked.length ? drafts.put({ ...found, choices: [...new Map([...found.choices, ...asked])] }) : found;
  }

  function setUpPage() {
    byId("as-text").open = !!byId("text-error").textContent;
    listEarlier();
    updateBoardControls();
  }

  function refresh() {
    if (document.hidden) return;
    catchUp();
    listEarlier();
  }

  // Only the tab in use makes the edits that another has left undone, so that two never write at once.
  function takeOver() {
    catchUp();
    if (draft.edits.length && !document.hidden) queue(makeEdits);
  }

  drafts.guard();
  adopt(initialDraft());
  setUpPage();
  takeOver();
  host.watch(refresh);
  addEventListener("focus", takeOver);
  // Back may take the page from the browser's memory, as it was left.
  for (const type of ["pageshow", "visibilitychange"]) addEventListener(type, () => (refresh(), takeOver()));
  document.addEventListener("live:page", () => {
    const shown = byId("text").value;
    noteChoices();
    setDraft(draft);
    setUpPage();
    if (shown !== draft.text) queue(() => redraw().then(preview));
  });
})();
