// The search and filters of the front page and the static gallery (catalogue.html). They mean the same as those of
// `boardpress list`, and ask no server. The address mirrors them, so Back, a reload and a bookmark keep them.

(() => {
  const form = byId("filters");
  const fields = [...form.querySelectorAll("select, input:not([type=hidden])")];
  const isUsual = (name, value) => value === "" || (name === "paper" && value === "a4");

  const TESTS = {
    players: (facts, wanted) => Number(facts.players) === wanted,
    age: (facts, wanted) => facts.age <= wanted,
    minutes: (facts, wanted) => facts.minutes <= wanted,
    pieces: (facts, wanted) => facts.pieces <= wanted,
    piece: (facts, wanted, paper) => facts.kind === "own" || facts[paper] >= wanted, // an own board is not measured
    pencil: (facts) => facts.pencil === "1",
  };

  // A value that cannot be read has its error beside it, and filters nothing.
  function chosenFilters() {
    const given = [...new FormData(form)].map(([name, value]) => [name, value.trim()]);
    return Object.fromEntries(given.filter(([name, value]) => !isUsual(name, value) && !byId(`${name}-error`)?.textContent));
  }

  function fits(facts, { q = "", paper = "a4", ...wanted }) {
    if (!isCalled(facts.names, q)) return false;
    return facts.kind === "board" || Object.entries(TESTS).every(([name, test]) => !wanted[name] || test(facts, Number(wanted[name]), paper));
  }

  function setQuery(link, values) {
    const [path, query] = link.getAttribute("href").split("?");
    const kept = Object.entries({ ...Object.fromEntries(new URLSearchParams(query)), ...values }).filter(([, value]) => value);
    link.setAttribute("href", kept.length ? `${path}?${new URLSearchParams(kept)}` : path);
  }

  const sizeFor = (card, search = "") => takesAnySize(card.dataset.names) && SIZE.exec(search)?.slice(1).join("x");

  function show() {
    const wanted = chosenFilters();
    const only = (names) => Object.fromEntries(names.map((name) => [name, wanted[name]]));
    for (const card of all(".card")) {
      card.hidden = !fits(card.dataset, wanted);
      if (form.dataset.carries && card.dataset.kind !== "draft") setQuery(card.querySelector("a"), { ...only(form.dataset.carries.split(" ")), size: sizeFor(card, wanted.q) });
    }
    for (const group of all(".groups section")) group.hidden = !group.querySelector(".card:not([hidden])");
    for (const line of all(".card [data-paper]")) line.hidden = line.dataset.paper !== (wanted.paper ?? "a4");
    for (const link of all("#languages a")) setQuery(link, only(fields.map((field) => field.name)));
    const games = all("[data-kind=game]:not([hidden])").length;
    byId("count").textContent = byId("count").dataset.words.replace("#", games);
    byId("none").hidden = !!document.querySelector(`.card:not([hidden]${wanted.q ? "" : ", [data-kind=board]"})`);
    byId("clear").hidden = !document.querySelector("[data-kind=game][hidden]");
    byId("to-boards").hidden = byId("boards").closest("section").hidden;
  }

  function check(field) {
    const wrong = "wants" in field.dataset && !/^\s*(0*[1-9]\d{0,3})?\s*$/.test(field.value);
    byId(`${field.name}-error`).textContent = wrong ? field.dataset.wants : "";
    field.setAttribute("aria-invalid", wrong);
  }

  function changed(...touched) {
    touched.forEach(check);
    const query = new URLSearchParams([...new FormData(form)].filter(([name, value]) => !isUsual(name, value)));
    host.remember(host.address().split("?")[0] + (query.size ? `?${query}` : ""));
    show();
  }

  function put(field, value) {
    if (field.type === "checkbox") return void (field.checked = /^(1|true|on|yes)$/i.test(value));
    if (field.options && ![...field.options].some((option) => option.value === value)) {
      if (!(Number(value) > 0)) return void (value || (field.selectedIndex = 0));
      field.add(new Option(value));
    }
    field.value = value;
  }

  // The static gallery and the app's front page are written beforehand, so the filters are read from the address.
  function restore() {
    const given = new URLSearchParams(host.address().split("?")[1]);
    for (const field of fields.filter(({ name }) => given.has(name) && !byId(`${name}-error`).textContent)) {
      put(field, given.get(field.name));
      check(field);
    }
    show();
  }

  function clear(event) {
    event.preventDefault();
    fields.forEach((field) => put(field, ""));
    changed(...fields);
    byId("q").focus();
  }

  form.addEventListener("input", ({ target }) => changed(target));
  // These two listeners capture, so that they run before the app's own handling of links and forms.
  document.addEventListener("submit", (event) => event.preventDefault(), true);
  document.addEventListener("click", (event) => event.target.id === "clear" && clear(event), true);
  document.addEventListener("own-games:filled", show);
  byId("apply")?.remove();
  form.hidden = false;
  restore();
})();
