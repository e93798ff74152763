// Every form works without this. With it, the form is the one place of a page's state:
//
// <form data-updates>       Each `input` event asks the form's action again, by the form's method. Of the answer, every
//                           element with `data-live` and an id replaces the content of its namesake. The fields are never
//                           replaced, so typing and focus go on. `#result` is aria-busy meanwhile, and must be in the answer.
//                           The address mirrors the fields of a GET form. Empty ones are left out.
// data-remembers="/path"    On an updating POST form: mirror its fields in this address.
// data-private              On a field: it never enters an address. Nor does the text of an own game.
// data-awaited              On a form: the page is asked for again at once, with all that scripts add to the form.
// <button data-download     Sends the form as it is at that moment, and saves the answer. If that is a page and no
//   formaction="/a.pdf">    file, its live parts are shown, errors among them. Any other submit button of an updating form
//                           updates it now, unless it has a `formaction` or a `name`: those are left to the browser,
//                           but for one with `data-update`. Requests carry X-Live, for which a slow job waits.
//                           Ctrl+P presses the first such button that saves a PDF, since only that has the true size.
// f.status() in fields.html A bar that stays in view, with the progress of slow work, its Cancel button and all errors.
// #languages a[lang]        Keeps the work. The sheet's language follows only if it was the page's. A GET form goes to
//                           its address in that language. A POST form is sent, and the answer replaces the page in place.
//
// Events on `document`:
// "live:page"               The whole page was replaced, so the listeners on its elements are gone.
// "live:mirrored"           The address has changed, and is the event's `detail`.
//
// For other scripts:
// live.update(form)         Updates the form now, and returns a promise.
// live.outdate()            Says that the preview no longer fits the fields. While the page loads, that brings an update.
// live.askFirst(form, action, fields, use)
//                           Asks for a page and hands it to `use`. Updates and downloads wait until that is done.
// live.show(page)           Shows the live parts of a page.

const live = (() => {
  const TYPING_PAUSE = 200; // ms
  const SLOW = 400; // ms of work, after which its progress shows
  const posts = (form) => form.getAttribute("method")?.toLowerCase() === "post";
  const tell = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
  const running = new Map(); // by purpose, the controller of each request under way
  let timer, wantedLanguage, firstRequest;

  function addressOf(form, path, fields = new FormData(form)) {
    const hidden = [...form.elements].filter((field) => "private" in field.dataset).map((field) => field.name);
    const kept = [...fields].filter(([name, value]) => !hidden.includes(name) && !name.startsWith(OWN_PREFIX) && typeof value === "string" && value !== "");
    return `${path}?${new URLSearchParams(kept)}`;
  }

  function mirror(form) {
    const path = form.dataset.remembers ?? (posts(form) ? null : form.getAttribute("action"));
    if (!path) return;
    host.remember(addressOf(form, path));
    tell("live:mirrored", addressOf(form, path));
  }

  function showProgress(done, total) {
    const bar = byId("progress")?.querySelector("progress");
    if (bar) total ? Object.assign(bar, { max: total, value: done }) : bar.removeAttribute("value");
  }

  function reveal(id, visible) {
    if (byId(id)) byId(id).hidden = !visible;
  }

  // Ask the server, and hand its answer to `use`. A later request of the same purpose stops this one.
  async function send(purpose, form, action, use, fields = new FormData(form)) {
    running.get(purpose)?.abort();
    const request = new AbortController();
    running.set(purpose, request);
    ["stopped", "unreachable"].forEach((id) => reveal(id, false));
    showProgress();
    const slow = setTimeout(() => reveal("progress", true), SLOW);
    const options = { signal: request.signal, onProgress: showProgress, headers: purpose === "page" ? {} : { "X-Live": "1" } };
    const body = form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields);
    try {
      await use(await (posts(form) ? host.fetch(action, { ...options, method: "POST", body }) : host.fetch(addressOf(form, action, fields), options)));
    } catch (error) {
      if (!request.signal.aborted) reveal("unreachable", true);
    } finally {
      clearTimeout(slow);
      if (running.get(purpose) === request) running.delete(purpose);
      if (!running.size) reveal("progress", false);
    }
  }

  function replace(part, nodes) {
    const focused = part.contains(document.activeElement) && document.activeElement;
    const place = all("a, button, summary", part).indexOf(focused);
    part.replaceChildren(...nodes);
    if (focused) (byId(focused.id) ?? all("a, button, summary", part)[place])?.focus({ preventScroll: true });
  }

  function show(page) {
    if (!page.getElementById("result")) return showRefusal(page);
    for (const part of all("[data-live]")) {
      const fresh = page.getElementById(part.id);
      if (part.innerHTML !== fresh?.innerHTML) replace(part, fresh?.childNodes ?? []);
      const field = part.matches(".error") && byId(part.id.replace(/-error$/, ""));
      if (!field) continue;
      if (field.matches("input, select, textarea")) field.setAttribute("aria-invalid", part.textContent !== "");
      if (part.textContent) part.closest("details")?.setAttribute("open", "");
    }
    byId("result").removeAttribute("aria-busy");
  }

  // An answer that is not this page, such as "too large", is quoted. Loading it would lose the work.
  function showRefusal(page) {
    if (!byId("alerts")) throw new Error("refused");
    const line = document.createElement("p");
    line.textContent = (page.querySelector("main h1") ?? page.body).textContent;
    byId("alerts").replaceChildren(line);
  }

  function askFirst(form, action, fields, use) {
    running.get("update")?.abort();
    firstRequest = send("first", form, action, async (answer) => use(await pageOf(answer)), fields);
  }

  function outdate() {
    running.get("update")?.abort(); // its answer would be to the old choices
    byId("result")?.setAttribute("aria-busy", "true");
  }

  async function update(form, button) {
    clearTimeout(timer);
    mirror(form);
    outdate();
    if (running.has("first")) await firstRequest;
    const fields = new FormData(form);
    if (button?.name) fields.set(button.name, button.value);
    return send("update", form, form.getAttribute("action"), async (answer) => show(await pageOf(answer)), fields);
  }

  async function download(form, action) {
    if (running.has("first")) await firstRequest;
    return send(action, form, action, async (answer) =>
      answer.headers.has("Content-Disposition") ? host.save(answer) : show(await pageOf(answer)),
    );
  }

  function inLanguage(form, lang) {
    const fields = new FormData(form);
    if (fields.has("ui")) fields.set("ui", lang);
    if (!fields.has("ui") || [null, document.documentElement.lang].includes(fields.get("lang"))) fields.set("lang", lang);
    return fields;
  }

  // Copy the private fields into the new page, since the user may have typed on while it was under way.
  function carryPrivate(page) {
    for (const field of all("[data-private]")) {
      const fresh = page.getElementById(field.id);
      if (fresh) fresh.value = field.value;
    }
  }

  function reloadInLanguage(form, lang) {
    const fields = inLanguage(form, lang);
    const action = form.dataset.remembers ?? form.getAttribute("action");
    if (!posts(form)) return host.go(addressOf(form, action, fields));
    clearTimeout(timer);
    wantedLanguage = lang;
    const use = async (answer) => {
      const page = await pageOf(answer);
      if (!page.getElementById("result")) return showRefusal(page);
      carryPrivate(page);
      Object.assign(document, { title: page.title }).documentElement.lang = lang;
      document.body.replaceChildren(...page.body.childNodes);
      const now = mainForm();
      if (!now.dataset.remembers) host.remember(`${host.address().split("?")[0]}?lang=${lang}`);
      if (!("awaited" in form.dataset)) document.querySelector(`#languages [lang="${lang}"]`)?.focus();
      tell("live:page");
      finishLoading();
    };
    running.get("update")?.abort();
    send("page", form, action, use, fields);
  }

  const mainForm = () => document.querySelector("form[data-updates]");

  document.addEventListener("input", ({ target }) => {
    const form = target.form ?? target.closest("form");
    if (!form?.matches("[data-updates]")) return;
    mirror(form);
    if (running.has("page")) return reloadInLanguage(form, wantedLanguage); // or its answer would undo this change
    outdate();
    clearTimeout(timer);
    const typed = target.matches("textarea, input:not([type=checkbox], [type=radio], [type=file])");
    timer = setTimeout(() => update(form), typed ? TYPING_PAUSE : 0);
  });

  // These two listeners capture, so that they run before the app's own handling of links and forms.
  function submitted(event) {
    const { target: form, submitter: button } = event;
    if (button?.matches("[data-download]")) download(form, button.getAttribute("formaction") ?? form.getAttribute("action"));
    else if ("updates" in form.dataset && !button?.matches("[formaction], [name]:not([data-update])")) update(form, button);
    else return;
    event.preventDefault();
  }
  document.addEventListener("submit", submitted, true);

  function clicked(event) {
    const language = event.target.closest("#languages a[lang]");
    const error = event.target.closest("#alerts a");
    if (event.target.closest("[data-cancel]")) cancel();
    else if (event.target.closest("[data-retry]")) update(mainForm());
    else if (language && mainForm() && !(event.ctrlKey || event.metaKey)) reloadInLanguage(mainForm(), language.lang);
    else if (error) byId(error.getAttribute("href").slice(1))?.focus();
    else return;
    event.preventDefault();
  }
  document.addEventListener("click", clicked, true);

  function cancel() {
    const previewing = running.has("update");
    running.forEach((request) => request.abort());
    reveal("stopped", previewing);
    (byId("resume")?.offsetParent ? byId("resume") : document.querySelector("[data-download]"))?.focus({ preventScroll: true });
  }

  // A page comes back after Back as it was left, perhaps in the middle of an update. A slow job's page comes unfinished.
  addEventListener("pageshow", ({ persisted }) => persisted && resumeUpdate());
  const resumeUpdate = () => byId("result")?.hasAttribute("aria-busy") && mainForm() && !running.has("first") && update(mainForm());

  function finishLoading() {
    const form = mainForm();
    if (form && "awaited" in form.dataset) return reloadInLanguage(form, document.documentElement.lang);
    if (form && !document.querySelector("#form-error:not(:empty)")) mirror(form);
    resumeUpdate();
  }
  // By then the other scripts have filled in what they know.
  document.addEventListener("DOMContentLoaded", finishLoading);

  addEventListener("keydown", (event) => {
    const button = document.querySelector("[data-download][formaction$='.pdf']");
    if (!button || !isPrintKey(event)) return;
    event.preventDefault();
    button.click();
  });

  document.documentElement.classList.add("has-scripts");
  document.querySelector("[aria-invalid=true]")?.focus();
  return { update, askFirst, show, outdate };
})();
