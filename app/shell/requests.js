// What the server would answer: from the answers that were made beforehand, or else from Python.

const requests = (() => {
  const TYPES = { css: "text/css", js: "text/javascript", svg: "image/svg+xml", ttf: "font/ttf" };
  const urls = new Map();
  let ready;

  async function prepare() {
    ready = await unpacked(document.getElementById("ready").textContent);
  }

  function resolved(reference, base = "/") {
    const url = new URL(reference, new URL(base, "file:///"));
    return url.pathname + url.search + url.hash;
  }

  // A URL for the style, script, font or picture at that address, if it is ready.
  function asset(address) {
    if (!urls.has(address) && ready.has(address)) {
      const type = TYPES[address.split(".").pop()];
      const linked = (found, reference) => found.replace(reference, asset(resolved(reference, address)));
      const bytes = ready.get(address);
      const content = type === TYPES.css ? new TextDecoder().decode(bytes).replace(/url\("(?!data:)(.*?)"\)/g, linked) : bytes;
      urls.set(address, urlOf(content, type));
    }
    return urls.get(address);
  }

  // The front page filters by itself. Python is asked only about a value that its fields do not offer.
  function readyPage(address) {
    const [path, query] = address.split("#")[0].split("?");
    const lang = notice.language(address), bytes = ready.get(`${path}?lang=${lang}`);
    if (!bytes) return null;
    const page = parsePage(new TextDecoder().decode(bytes));
    function isOffered([name, value]) {
      const [field] = page.getElementsByName(name);
      if (field?.options) return [...field.options].some((option) => option.value === value);
      return field && (field.type === "hidden" || field.type === "checkbox" ? field.value === value : true);
    }
    return [...new URLSearchParams(query)].every(isOffered) ? page : null;
  }

  // Like fetch, with `address` on the answer, since a redirect may have led elsewhere.
  async function send(address, { method = "GET", headers, body, ...how }) {
    const encoded = new Response(body, { headers });
    encoded.headers.set("Accept-Language", notice.language(""));
    const request = { method, address: address.split("#")[0], headers: [...encoded.headers] };
    request.body = new Uint8Array(await encoded.arrayBuffer());
    const [status, fields, content] = await python.ask(request, how);
    const answer = new Response(content.length ? content : null, { status, headers: fields });
    if (!answer.headers.has("Location")) return Object.assign(answer, { address });
    return send(resolved(answer.headers.get("Location"), address), status > 303 ? { method, headers, body, ...how } : how);
  }

  const save = (answer) => saveFile(answer, answer.address?.split("?")[0].split("/").pop());

  return { prepare, resolved, asset, readyPage, send, save };
})();
