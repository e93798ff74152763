// The class list, which all jobs share. It lasts as long as the tab, and stays in the browser only if the teacher asks.
// A chosen file is read into the box at once, and from then on only the box counts. So the teacher sees what will be
// printed, and nothing breaks when the file changes on the disk.

(() => {
  const KEY = "class";
  const TYPING_PAUSE = 300; // ms
  const form = () => byId("names").form;
  let earlier = ""; // what the box held before it was rewritten
  let names = []; // as Boardpress reads the box
  let isSafe = true; // false if no storage took the list, so that leaving the page would lose it
  let timer;

  // Storing. The absent children are stored in the same place as the names, but count only on the same day.

  const stored = () => host.session.get(KEY) ?? host.local.get(KEY) ?? "";

  function store() {
    const text = byId("names").value.trim() ? byId("names").value : null, wanted = byId("names-kept").checked;
    const isKept = wanted && host.local.set(KEY, text);
    if (!isKept) host.local.set(KEY, null);
    isSafe = host.session.set(KEY, isKept ? null : text) || isKept || !text;
    byId("names-kept").checked = isKept;
    storeAway(away());
    byId("names-unstored").hidden = isSafe && isKept === wanted;
    show();
  }

  function away() {
    const { day, ticked } = fromJson(host.session.get("away") ?? host.local.get("away")) ?? {};
    return day === today() ? ticked : [];
  }

  function storeAway(ticked) {
    const text = ticked.length ? JSON.stringify({ day: today(), ticked }) : null;
    const isKept = host.local.set("away", byId("names-kept").checked ? text : null) && byId("names-kept").checked;
    host.session.set("away", isKept ? null : text);
  }

  function tickAway() {
    const ticked = all("#absences :checked").map((tick) => tick.value);
    byId("away").value = ticked.join("\n");
    storeAway(ticked);
  }

  // Other tabs hear of the change in storage, and forget too.
  function forget() {
    for (const key of [KEY, "away"]) host.session.set(key, null), host.local.set(key, null);
    [earlier, names, isSafe, byId("names").value, byId("names-kept").checked] = ["", [], true, "", false];
    if (byId("away")) byId("away").value = "";
    rewrite("");
    show();
    live.update(form());
  }

  // Showing

  function show() {
    const hasList = !!byId("names").value.trim(), count = form().elements.pupils;
    byId("names-keeping").hidden = !hasList;
    byId("names-title").textContent = byId("names-title").dataset[hasList ? "some" : "none"];
    if (count && (hasList || count.disabled)) count.value = names.length || room.recall().pupils;
    if (count) count.disabled = hasList; // the list says how many they are
    if (!byId("absences")) return;
    const absent = byId("away").value.split("\n");
    byId("absences").hidden = !hasList || !names.length;
    byId("absences").lastElementChild.replaceChildren(...names.map((name) => {
      const label = Object.assign(document.createElement("label"), { className: "switch" });
      label.append(Object.assign(document.createElement("input"), { type: "checkbox", value: name, checked: absent.includes(name) }), name);
      return label;
    }));
  }

  function rewrite(text, note = []) {
    const box = byId("names");
    if (box.value !== text) [earlier, box.value] = [box.value, text];
    byId("names-read").replaceChildren(...note);
    byId("names-back").hidden = !earlier.trim();
  }

  function read(given = { names: byId("names").value }) {
    clearTimeout(timer);
    const fields = new FormData();
    for (const name of ["ui", "lang"]) fields.set(name, form().elements[name]?.value ?? "");
    for (const [name, value] of Object.entries(given)) fields.set(name, value);
    live.askFirst(form(), "/names", fields, (page) => {
      const box = page.getElementById("names");
      if (box?.matches("[data-rewritten]")) rewrite(box.value, page.getElementById("names-read").childNodes);
      names = all("#result li", page).map((item) => item.textContent);
      if (names.length && form().elements.pupils) room.keep({ pupils: String(names.length) });
      box?.matches("[data-rewritten]") ? store() : show();
      // A question about the list is shown from this answer, because the job's page would not know the chosen column.
      if (box && !page.getElementById("names-error").textContent) return void live.update(form()); // not awaited: it waits for this request
      page.getElementById("languages")?.replaceWith(byId("languages").cloneNode(true)); // keep this job's language links
      live.show(page);
    });
  }

  function save() {
    const headers = { "Content-Disposition": `attachment; filename="${byId("names-save").dataset.name}"` };
    host.save(new Response(`\ufeff${byId("names").value}`, { headers }));
  }

  // Events. They capture, so that they run before live.js, which would send the whole form.

  addEventListener("input", (event) => {
    const { id, files } = event.target;
    if (event.target.closest("#absences")) tickAway();
    if (!["names", "names_file", "names-kept"].includes(id)) return;
    event.stopPropagation();
    if (files?.length) read({ names_file: files[0] });
    if (files) return void (event.target.value = "");
    store();
    if (id !== "names") return;
    live.outdate();
    clearTimeout(timer);
    timer = setTimeout(read, TYPING_PAUSE);
  }, true);

  const BUTTONS = {
    "names-back": () => (rewrite(earlier), store(), read()),
    "names-forget": () => (forget(), host.local.set("forgotten", String(Date.now()))),
    "names-save": save,
  };

  addEventListener("click", (event) => {
    const button = event.target.closest?.("[data-answers], #names-back, #names-forget, #names-save");
    if (!button) return;
    event.preventDefault();
    if (button.id !== "names-save") byId("names").focus();
    button.name ? read({ names: byId("names").value, [button.name]: button.value }) : BUTTONS[button.id]();
  }, true);

  // Loading the page. A link from elsewhere that gives a number of pupils is not about the stored class.

  function fillBox(text) {
    byId("names").value = text;
    byId("names-kept").checked = host.local.get(KEY) !== null && host.session.get(KEY) === null;
    if (byId("away")) byId("away").value = away().join("\n");
    storeAway(away());
    show();
    read();
    live.outdate();
  }

  function restore() {
    const count = form().elements.pupils, isAnotherClass = count?.value && !count.disabled && !room.isInUse;
    if (isAnotherClass) earlier = stored();
    else if (stored() !== byId("names").value && isSafe) fillBox(stored());
    byId("names-back").hidden = !earlier.trim();
  }

  // A list that was kept stays in the tab when another tab stops keeping it, but not when that one forgets it.
  host.watch(({ key }) => {
    if (key?.endsWith("forgotten")) forget();
    else if (key?.endsWith("away") && byId("names-kept").checked && host.local.get(KEY) !== null) fillBox(stored());
    else if (key?.endsWith(KEY) && host.local.get(KEY) !== null) host.session.set(KEY, null), restore();
    else if (key?.endsWith(KEY) && byId("names-kept").checked) (byId("names-kept").checked = false), store();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && restore());
  document.addEventListener("live:page", () => {
    byId("names-kept").checked = host.local.get(KEY) !== null;
    show();
  });
  host.guard(() => !isSafe);
  byId("names").value.trim() ? (store(), read()) : restore();
})();
