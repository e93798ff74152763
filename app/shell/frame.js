// One page in a frame of its own, so that its scripts start afresh. Its links, forms and pictures lead to the shell.

class Frame {
  static #OURS = "boardpress."; // all files of a computer may share one storage, so the keys say whose they are
  static #session = new Map(); // a copy of sessionStorage, which outlasts a page even where storage is refused
  #element = document.createElement("iframe");
  #closing = new AbortController();
  #guards = [];
  #pictures = [];

  constructor(page, address) {
    this.address = address;
    Frame.#embed(page);
    this.shown = new Promise((connected) => {
      this.#element.connect = (view) => {
        view.addEventListener("DOMContentLoaded", connected);
        return this.#connect(view);
      };
      this.#element.onload = connected;
    });
    Object.assign(this.#element, { title: page.title, className: "coming", allowFullscreen: true });
    this.#element.srcdoc = `<!doctype html>${page.documentElement.outerHTML}`;
    document.body.append(this.#element);
  }

  get view() {
    return this.#element.contentWindow;
  }

  wouldLose() {
    return this.#guards.some((guard) => guard());
  }

  reveal() {
    this.#element.className = "";
    document.title = this.view.document.title;
    this.view.focus();
    this.view.document.querySelector("[autofocus], [aria-invalid=true]")?.focus();
  }

  jump(id) {
    const target = this.view.document.getElementById(id);
    if (!target) return;
    if (target.tabIndex < 0) target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView();
  }

  close() {
    this.#closing.abort();
    this.#pictures.forEach(URL.revokeObjectURL);
    this.#element.remove();
  }

  // Gives the page its `host`, which has the same names as static/host.js.
  #connect(view) {
    view.addEventListener("click", (event) => this.#clicked(event));
    view.addEventListener("submit", (event) => this.#submitted(event));
    for (const type of ["auxclick", "contextmenu", "dragstart"]) view.addEventListener(type, (event) => this.#makeAbsolute(event));
    new MutationObserver(() => this.#changed()).observe(view.document, { subtree: true, childList: true, attributeFilter: ["src"] });
    this.#changed();
    return {
      address: () => this.address.split("#")[0],
      remember: (address, state = shell.state()) => shell.remember(this, requests.resolved(address, this.address), state),
      state: shell.state,
      go: (address) => shell.go(requests.resolved(address, this.address)),
      fetch: (address, options) => this.#fetch(address, options),
      save: requests.save,
      guard: (wouldLose) => void this.#guards.push(wouldLose),
      local: safeStorage("localStorage", Frame.#OURS),
      session: Frame.#sessionStorage(),
      watch: (listener) => addEventListener("storage", listener, { signal: this.#closing.signal }),
      hold: shell.hold,
      held: shell.held,
    };
  }

  static #sessionStorage() {
    const storage = safeStorage("sessionStorage", Frame.#OURS);
    return {
      get: (key) => (Frame.#session.has(key) ? Frame.#session.get(key) : storage.get(key)),
      set: (key, text) => (Frame.#session.set(key, text), storage.set(key, text), true),
    };
  }

  // Leaving the page stops its requests.
  async #fetch(address, options = {}) {
    const request = new AbortController(), over = new AbortController();
    for (const signal of [this.#closing.signal, options.signal]) {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", () => request.abort(), { signal: over.signal });
    }
    try {
      return await requests.send(requests.resolved(address, this.address), { ...options, signal: request.signal });
    } finally {
      over.abort();
    }
  }

  // A picture that is not ready loses its address until Python has drawn it.
  static #embed(page) {
    for (const part of page.querySelectorAll('link[href^="/"], script[src^="/"], img[src^="/"]')) {
      const name = part.matches("link") ? "href" : "src";
      const address = part.getAttribute(name), url = requests.asset(address);
      url ? part.setAttribute(name, url) : part.removeAttribute(name);
      if (!url) part.dataset.wanted = address;
    }
  }

  #changed() {
    const page = this.view?.document;
    if (!page) return;
    if (!this.#element.className) document.title = page.title;
    Frame.#embed(page);
    for (const picture of page.querySelectorAll("img[data-wanted]")) this.#draw(picture).catch(() => {});
  }

  async #draw(picture) {
    const address = (picture.address = picture.dataset.wanted);
    delete picture.dataset.wanted;
    const answer = await this.#fetch(address, { canWait: true });
    const url = URL.createObjectURL(await answer.blob());
    this.#pictures.push(url);
    if (picture.address === address) picture.src = url;
  }

  // The address that a link leads to, unless it leads out of the app.
  #target(link) {
    const href = link?.getAttribute("href").replace(shell.link(""), "");
    return href === undefined || /^([a-z]+:|\/\/)/i.test(href) ? null : requests.resolved(href, this.address);
  }

  // For a new tab or a bookmark, a link needs the file's own address, with the page's after #.
  #makeAbsolute({ target }) {
    const link = target.closest?.("a[href]"), address = this.#target(link);
    if (address) link.setAttribute("href", shell.link(address));
  }

  #clicked(event) {
    const link = event.target.closest("a[href]"), address = this.#target(link);
    if (event.defaultPrevented || !link) return;
    if (!address) return void (link.target = "_blank");
    if (event.ctrlKey || event.metaKey || event.shiftKey || link.target === "_blank") return this.#makeAbsolute(event);
    event.preventDefault();
    const [path, id] = address.split("#");
    id && path === this.address.split("#")[0] ? this.jump(id) : shell.go(address);
  }

  #submitted(event) {
    const { target: form, submitter: button } = event;
    const given = (name) => button?.getAttribute(`form${name}`) ?? form.getAttribute(name);
    const method = given("method")?.toUpperCase();
    if (event.defaultPrevented || method === "DIALOG") return;
    event.preventDefault();
    const fields = new FormData(form), action = requests.resolved(given("action") ?? "", this.address);
    if (button?.name) fields.append(button.name, button.value);
    const plain = new URLSearchParams([...fields].map(([name, value]) => [name, value.name ?? value]));
    if (method !== "POST") return shell.go(action.replace(/(\?[^#]*)?(?=#|$)/, () => `?${plain}`));
    shell.go(action, { method, body: given("enctype") === "multipart/form-data" ? fields : plain });
  }
}
