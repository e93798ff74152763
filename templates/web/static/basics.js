// What several scripts need. The shell of the one-file app uses this file too.

const OWN_PREFIX = "own-"; // with a draft's id, it makes the key of an own game (web/own_games.py)

const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const parsePage = (text) => new DOMParser().parseFromString(text, "text/html");
const pageOf = async (answer) => parsePage(await answer.text());
const today = () => new Date().toDateString();
const isPrintKey = (event) => (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "p";

function fromJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

// "localStorage" or "sessionStorage", which a browser may refuse or find full. Then `get` gives null and `set` gives
// false, and nothing throws. Setting null deletes a key. Pages reach storage only through `host`.
function safeStorage(kind, prefix = "") {
  function attempt(use, otherwise) {
    try {
      return use(window[kind]);
    } catch {
      return otherwise;
    }
  }

  function write(storage, key, text) {
    text === null ? storage.removeItem(key) : storage.setItem(key, text);
    return true;
  }

  return {
    get: (key) => attempt((storage) => storage.getItem(prefix + key), null),
    set: (key, text) => attempt((storage) => write(storage, prefix + key, text), false),
    keys: () => attempt(Object.keys, []).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length)),
  };
}

// Hand an answer to the user as a file, under the name that it carries or else under `otherName`.
async function saveFile(answer, otherName) {
  const link = document.createElement("a");
  link.download = /filename="(.*?)"/.exec(answer.headers.get("Content-Disposition"))?.[1] ?? otherName;
  link.href = URL.createObjectURL(await answer.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// The site that an arrow key leads to: the nearest in that direction, where one to the side counts as farther away.
// Of two that are equally near, as hexagons are, it takes the one from which the opposite key leads back.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
function nearestSite(from, sites, [across, down]) {
  function distance(site) {
    const [x, y] = ["x", "y"].map((axis) => site.dataset[axis] - from.dataset[axis]);
    const ahead = x * across + y * down, aside = x * down - y * across;
    return ahead > 0.1 ? ahead + 2.5 * Math.abs(aside) + aside / 100 : Infinity;
  }
  return sites.filter((site) => distance(site) < Infinity).sort((a, b) => distance(a) - distance(b))[0];
}

// A search for a game or a board. `Card.is_called` in web/cards.py must give the same answer.
const SIZE = /(\d+)\s*[x×*]\s*(\d+)/i;
const takesAnySize = (names) => names.split(" ").includes("0x0");
function isCalled(names, search) {
  const folded = (text) => text.toLowerCase().replaceAll("ß", "ss").normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, "");
  const words = search.replace(SIZE, takesAnySize(names) ? "0x0" : "$1x$2").split(/\s+/);
  return words.every((word) => names.includes(folded(word)));
}

// Safari throws after 100 changes of the history in 30 s. So in a long burst the latest change waits for a second,
// or until a click may lead away.
const paced = (() => {
  const [BURST, SPAN, PAUSE] = [50, 30_000, 1000];
  let times = [], waiting, timer;

  function flush() {
    const change = waiting;
    clearTimeout(timer);
    waiting = timer = null;
    if (!change) return;
    times.push(Date.now());
    change();
  }

  function paced(change) {
    waiting = change;
    times = times.filter((time) => time > Date.now() - SPAN);
    times.length < BURST ? flush() : (timer ??= setTimeout(flush, PAUSE));
  }

  addEventListener("click", (event) => event.target.closest?.("a") && flush(), true);
  addEventListener("pagehide", flush);
  return Object.assign(paced, { flush });
})();
