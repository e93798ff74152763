// The names box. A chosen file is read once, at once, and from then on only the box counts. So the teacher sees what
// will be printed, and nothing breaks when the file changes on the disk.

(() => {
  const byId = (id) => document.getElementById(id);
  let earlier = ""; // what the box held before it was rewritten

  function rewrite(text, note = []) {
    const box = byId("names");
    if (box.value !== text) [earlier, box.value] = [box.value, text];
    byId("names-read").replaceChildren(...note);
    byId("names-back").hidden = !earlier.trim();
  }

  function read(form, given) {
    const fields = new FormData();
    for (const name of ["ui", "lang"]) fields.set(name, form.elements[name]?.value ?? "");
    for (const [name, value] of Object.entries(given)) fields.set(name, value);
    live.first(form, "/names", fields, (page) => {
      const box = page.getElementById("names");
      if (box?.matches("[data-rewritten]")) rewrite(box.value, page.getElementById("names-read").childNodes);
      // A question is shown as it came, for the job would not know which column has been chosen meanwhile.
      if (!box || page.getElementById("names-error").textContent) return live.show(page);
      live.update(form);
    });
  }

  // These capture, so as to come before live.js, which would send the whole form.
  addEventListener("input", (event) => {
    const { id, files, form } = event.target;
    if (id !== "names_file") return;
    event.stopPropagation();
    if (files.length) read(form, { names_file: files[0] });
    event.target.value = "";
  }, true);

  addEventListener("click", (event) => {
    const button = event.target.closest?.("[data-answers], #names-back");
    if (!button) return;
    event.preventDefault();
    byId("names").focus();
    if (button.name) return read(button.form, { names: byId("names").value, [button.name]: button.value });
    rewrite(earlier);
    live.update(button.form);
  }, true);
})();
