// Games are ticked among pictures, and stand in a numbered list whose order is that of the job (picker.html).

(() => {
  const ticks = () => all(".tick input");
  const tickOf = (id) => ticks().find((tick) => tick.value === id);
  const rows = () => all("#picked li");
  const idOf = (row) => row.querySelector("[name=game]").value;
  const changed = () => byId("form").dispatchEvent(new Event("input", { bubbles: true }));

  function rowFor(id, { piece = "", title = id } = {}) {
    const row = byId("pick").content.firstElementChild.cloneNode(true), card = tickOf(id)?.parentNode;
    const [picture, sizes] = [row.querySelector("img"), row.querySelector("select")];
    const name = card?.querySelector("strong").textContent || ownGames.draftOf(id)?.title || title;
    row.querySelector("[name=game]").value = id;
    row.querySelector("strong").textContent = name;
    row.classList.toggle("gone", id.startsWith(OWN_PREFIX) && !ownGames.draftOf(id));
    card ? (picture.src = card.querySelector("img").getAttribute("src")) : picture.remove();
    for (const control of all("[aria-label]", row)) control.ariaLabel = control.ariaLabel.replace("%", () => name);
    if (sizes && piece && ![...sizes.options].some(({ value }) => value === piece)) sizes.add(new Option(piece));
    if (sizes) Object.assign(sizes, { name: `piece-${id}`, value: piece });
    return row;
  }

  const renewed = (row) => rowFor(idOf(row), { piece: row.querySelector("select")?.value, title: row.querySelector("strong, label").textContent.trim() });

  function updateControls() {
    const picked = rows().map(idOf);
    for (const tick of ticks()) Object.assign(tick, { name: "", disabled: false, checked: picked.includes(tick.value) });
    rows().forEach((row, place) => {
      for (const button of all("[data-moves]", row)) button.disabled = !picked[place + Number(button.dataset.moves)];
    });
  }

  function search() {
    const needsTwo = "onlyOne" in byId("picker").dataset;
    for (const card of all(".tick")) {
      card.hidden = !isCalled(card.dataset.names, byId("pick-search").value) || (needsTwo && card.dataset.players !== "2");
    }
    for (const group of all(".pick-list fieldset")) group.hidden = !group.querySelector(".tick:not([hidden])");
    byId("none-found").hidden = !!document.querySelector(".tick:not([hidden])");
  }

  function redraw() {
    byId("picked").replaceChildren(...rows().map(renewed));
    updateControls();
    search();
  }

  function toggle({ value, checked }) {
    for (const row of rows()) if (idOf(row) === value || "onlyOne" in byId("picker").dataset) row.remove();
    if (checked) byId("picked").append(rowFor(value));
    updateControls();
  }

  // The other row moves, so that the focus stays on the button.
  function move(button) {
    const row = button.closest("li"), step = Number(button.dataset.moves);
    const other = rows()[rows().indexOf(row) + (step || 1)] ?? row.previousElementSibling;
    step ? row[step > 0 ? "before" : "after"](other) : row.remove();
    updateControls();
    if (!step) (other?.querySelector("[data-moves='0']") ?? byId("game")).focus();
    else if (button.disabled) row.querySelector(`[data-moves="${-step}"]`).focus();
    changed();
  }

  // This listener captures, so that it runs before live.js.
  addEventListener("input", (event) => {
    if (event.target.matches(".tick input")) toggle(event.target);
    if (event.target.id !== "pick-search") return;
    event.stopPropagation();
    search();
  }, true);
  document.addEventListener("click", ({ target }) => target.matches("[data-moves]") && move(target));
  for (const type of ["own-games:filled", "live:page"]) document.addEventListener(type, redraw);

  // The games of the last visit, unless one has been deleted since.
  const earlier = rows().length ? [] : room.given.getAll("game").filter((id) => tickOf(id) || ownGames.draftOf(id));
  byId("picked").append(...earlier.map((id) => rowFor(id, { piece: room.given.get(`piece-${id}`) ?? "" })));
  if (earlier.length) live.outdate();
  redraw();
})();
