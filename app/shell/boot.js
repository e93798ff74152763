// Starts Pyodide in a worker, from memory: a page on file:// may fetch no file.

async function boot(parts) {
  const damaged = (cause) => Promise.reject(Object.assign(new Error(cause), { name: "Damaged" }));
  const binary = inflated(parts.wasm).then((stream) => new Response(stream).arrayBuffer()).catch(damaged);
  const [wasm, files] = await Promise.all([binary.then(WebAssembly.compile), unpacked(parts.files).catch(damaged)]);

  self.fetch = async (url) => new Response(files.get(String(url).split("/").pop()));

  function fsInit(FS, { sitePackages }) {
    for (const [name, bytes] of files) {
      if (!name.startsWith("site/")) continue;
      const path = sitePackages + name.slice("site".length);
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, bytes, { canOwn: true });
    }
  }

  return new Promise((resolve, reject) => {
    // Pyodide would only log a failure here, such as a lack of memory, and wait for ever.
    WebAssembly.instantiateStreaming = (_, imports) =>
      WebAssembly.instantiate(wasm, imports).then((instance) => ({ instance, module: wasm }), reject);
    const lockFileContents = new TextDecoder().decode(files.get("lock.json"));
    loadPyodide({ indexURL: "memory:/", createPyodideModule, lockFileContents, fsInit }).then(resolve, reject);
  });
}
