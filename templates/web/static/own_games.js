// The class's own games (drafts.js), in the lists of any page and in the requests that name them (web/own_games.py).
// An element with `data-own-games` gets that part of own_games.html, and the document then hears "own-games:filled".

const ownGames = (() => {
  const draftOf = (key) => (key.startsWith(OWN_PREFIX) ? drafts.get(key.slice(OWN_PREFIX.length)) : null);
  let sent;

  async function fill() {
    const places = all("[data-own-games]"), own = drafts.list().filter(drafts.isOwn);
    const body = new URLSearchParams([["lang", document.documentElement.lang], ...own.map(({ id, text }) => [OWN_PREFIX + id, text])]);
    if (!places.length || sent === String(body)) return;
    const asked = (sent = String(body));
    const page = own.length ? await pageOf(await host.fetch("/shelf", { method: "POST", body })) : null;
    if (sent !== asked) return;
    for (const place of places) {
      place.lastElementChild.replaceChildren(...(page?.getElementById(place.dataset.ownGames)?.children ?? []));
      place.hidden = !place.lastElementChild.children.length;
    }
    document.dispatchEvent(new Event("own-games:filled"));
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
