// The browser reads a chosen file into the text field; the server only ever gets text.

const chooser = document.getElementById("file");
chooser.parentElement.hidden = false;
chooser.addEventListener("change", () => {
  const reader = new FileReader();
  reader.addEventListener("load", () => {
    document.getElementById("text").value = reader.result;
    chooser.form.requestSubmit();
  });
  if (chooser.files.length) reader.readAsText(chooser.files[0]);
});
