// Every form works without this. With it, results follow the choices at once and the address keeps them.

function addressOf(form, path) {
  const query = new URLSearchParams(new FormData(form));
  // An emptied editor field differs from one that was never touched, so only there do blanks stay.
  const kept = [...query].filter(([, value]) => value !== "" || form.id === "game");
  return `${path}?${new URLSearchParams(kept)}`;
}

function follow(form) {
  let request, timer, shown;
  async function update() {
    const address = addressOf(form, form.getAttribute("action"));
    if (address === shown) return;
    shown = address;
    request?.abort();
    request = new AbortController();
    history.replaceState(null, "", address);
    document.getElementById("result").setAttribute("aria-busy", "true");
    try {
      const answer = await fetch(address, { signal: request.signal });
      show(new DOMParser().parseFromString(await answer.text(), "text/html"));
    } catch (error) {
      if (error.name !== "AbortError") location.assign(address);
    }
  }
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(update, 300);
  });
}

// Only the results and the messages are replaced, so the focus stays in the form.
function show(page) {
  if (!page.getElementById("result")) return location.reload();
  for (const part of document.querySelectorAll("[data-live]")) {
    part.replaceChildren(...(page.getElementById(part.id)?.childNodes ?? []));
    const field = part.matches(".error") && document.getElementById(part.id.replace(/-error$/, ""));
    if (!field) continue;
    field.setAttribute("aria-invalid", part.textContent !== "");
    if (part.textContent) part.closest("details")?.setAttribute("open", "");
  }
  document.getElementById("result").removeAttribute("aria-busy");
}

document.querySelectorAll("form[data-updates]").forEach(follow);
for (const form of document.querySelectorAll("form[data-remembers]")) {
  form.addEventListener("input", () => history.replaceState(null, "", addressOf(form, form.dataset.remembers)));
}
document.querySelector("[aria-invalid=true]")?.focus();
