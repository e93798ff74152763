// What several scripts need.

const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const pageOf = async (answer) => new DOMParser().parseFromString(await answer.text(), "text/html");

function fromJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

// A search for a game or a board, as in web/cards.py.
const SIZE = /(\d+)\s*[x×*]\s*(\d+)/i;
function isCalled(names, search) {
  const folded = (text) => text.toLowerCase().replaceAll("ß", "ss").normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, "");
  const words = search.replace(SIZE, names.split(" ").includes("0x0") ? "0x0" : "$1x$2").split(/\s+/);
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
