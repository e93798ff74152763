// The class's own games (drafts.js), in the lists of any page and in the requests that name them (web/shelf.py).
// An element with `data-shelf` gets that part of shelf.html, and the document then hears "shelf:filled".

const shelf = (() => {
  const OWN = "own-";
  const draftOf = (key) => (key.startsWith(OWN) ? drafts.get(key.slice(OWN.length)) : null);
  let sent;

  async function fill() {
    const places = all("[data-shelf]"), own = drafts.all().filter(drafts.isOwn);
    const body = new URLSearchParams([["lang", document.documentElement.lang], ...own.map(({ id, text }) => [OWN + id, text])]);
    if (!places.length || sent === String(body)) return;
    const asked = (sent = String(body));
    const page = own.length ? await pageOf(await host.fetch("/shelf", { method: "POST", body })) : null;
    if (sent !== asked) return;
    for (const place of places) {
      place.lastElementChild.replaceChildren(...(page?.getElementById(place.dataset.shelf)?.children ?? []));
      place.hidden = !place.lastElementChild.children.length;
    }
    document.dispatchEvent(new Event("shelf:filled"));
  }

  const refill = () => fill().catch(() => (sent = null));

  // Each request has the newest text of the games that it names.
  document.addEventListener("formdata", ({ target, formData }) => {
    for (const key of [target.dataset.own ?? "", ...formData.getAll("game")]) {
      if (draftOf(key)) formData.set(key, draftOf(key).text);
    }
  });

  document.addEventListener("live:page", () => ((sent = null), refill()));
  addEventListener("pageshow", refill);
  host.watch(refill);
  refill();
  return { draftOf };
})();
