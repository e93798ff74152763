// "My room": the choices that every job shares, which are the fields inside `data-room`. They stay in the browser.
// A job's other choices last as long as the tab.
//
// Both fill in a page that was reached by the menu, or by a link with `room=1`. Any other address is taken as it is,
// so that it gives the same file anywhere.
//
// <button data-sets="piece" value="31">  Fills in that field. With `aria-pressed` it shows whether the field has its value.

const room = (() => {
  const USUAL = { pupils: "28" };
  const NOT_RESTORED = ["ui", "lang", "room"]; // never taken over from an earlier visit
  const form = () => document.querySelector("form[data-updates]");
  const [path, query] = host.address().split("?");
  const asked = new URLSearchParams(query);
  const mayFillIn = asked.has("room") || [...asked.keys()].every((name) => name === "lang");

  // If the browser's lasting storage refuses the choices, they are stored for this tab.
  const recall = () => fromJson(host.session.get("room") ?? host.local.get("room")) ?? {};
  function keep(changes) {
    const text = JSON.stringify({ ...recall(), ...changes }), isKept = host.local.set("room", text);
    host.session.set("room", isKept ? null : text);
    if (byId("room-unstored")) byId("room-unstored").hidden = isKept;
  }

  const tiles = (name) => all(`[data-sets="${name}"][aria-pressed]`);

  // A pencil is shown by its name in the page's language.
  function valueOf(field) {
    if (field.type === "checkbox") return field.checked ? "1" : "";
    return tiles(field.name).find((tile) => tile.dataset.word === field.value)?.value ?? field.value.trim();
  }

  // Says whether the field has changed.
  function put(name, value) {
    const field = form().elements[name], word = tiles(name).find((tile) => tile.value === value)?.dataset.word;
    if (!field?.type || field.type === "file" || (name === "piece" && value === "pencil" && !word)) return false;
    const before = valueOf(field);
    if (field.type === "checkbox") field.checked = !!value;
    else field.value = field.options && ![...field.options].some((option) => option.value === value) ? "" : (word ?? value);
    if (valueOf(field) && field.name !== "seed") field.closest("details")?.setAttribute("open", "");
    return valueOf(field) !== before;
  }

  function markTiles() {
    for (const tile of all("[data-sets][aria-pressed]")) {
      tile.setAttribute("aria-pressed", valueOf(form().elements[tile.dataset.sets]) === tile.value);
    }
  }

  // A lesson on a later day gets the next suggestion, and so other games.
  function suggestion() {
    const { seed, day } = recall().printed ?? {};
    return seed && "weekly" in form().dataset ? [["seed", String(day === today() ? seed : seed + 1)]] : [];
  }

  // But a lesson that was printed the evening before must be found again, to tick who is away.
  function offerPrinted() {
    const { address, day } = recall().printed ?? {}, link = byId("printed");
    if (!link || !address || day === today()) return;
    link.setAttribute("href", address);
    link.hidden = false;
  }

  // The values that the page starts with. The address comes first, then the room, and then the last visit.
  function wanted() {
    if (!mayFillIn) return asked;
    const found = new URLSearchParams(asked), own = { ...USUAL, ...recall() };
    const shared = all("[data-room] [name]").map(({ name }) => [name, own[name] ?? ""]);
    const earlier = [...new URLSearchParams(host.session.get(`choices ${path}`) ?? "")].filter(([name]) => !NOT_RESTORED.includes(name));
    for (const source of [shared, earlier, suggestion()]) {
      for (const [name, value] of source.filter(([name]) => !found.has(name))) found.append(name, value);
    }
    return found;
  }

  const given = wanted();

  function fillIn() {
    const others = mayFillIn ? [...wanted()].filter(([name]) => !asked.has(name) && name !== "game") : [];
    if (others.filter(([name, value]) => put(name, value)).length) live.outdate();
    if (mayFillIn) host.remember(host.address(), { ...host.state(), hasRoom: true });
    markTiles();
  }

  document.addEventListener("input", ({ target }) => {
    if (target.form !== form()) return;
    if (target.name && target.closest("[data-room]") && !target.matches("[data-private], [type=file]")) keep({ [target.name]: valueOf(target) });
    markTiles();
  });

  document.addEventListener("live:mirrored", ({ detail: address }) => host.session.set(`choices ${path}`, address.split("?")[1]));

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-sets]");
    if (target.closest("[data-download]") && "weekly" in form().dataset) {
      keep({ printed: { seed: Number(form().elements.seed.value) || 1, day: today(), address: host.address() } });
    }
    if (!button) return;
    const field = form().elements[button.dataset.sets];
    put(field.name, button.getAttribute("aria-pressed") === "true" ? "" : button.value);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });

  // The form for an own game is known only when that game has been sent.
  if ("awaited" in form().dataset) document.addEventListener("live:page", fillIn, { once: true });
  else fillIn();
  document.addEventListener("live:page", markTiles);
  document.addEventListener("live:page", offerPrinted);
  offerPrinted();
  return { given, keep, recall: () => ({ ...USUAL, ...recall() }), isInUse: mayFillIn || !!host.state()?.hasRoom };
})();
