// Start Python, and put the app's packages where it finds them.

const RUNTIME = new URL("../../runtime/", import.meta.url);

async function fetchPack(name) {
  const response = await fetch(new URL(`${name}.pack`, RUNTIME));
  if (!response.ok) throw new Error(`${name}.pack is missing.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** A pack is a line of JSON with each file's path and size, and then the files. */
function unpack({ FS }, pack) {
  let at = pack.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, at)))) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, pack.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

export async function startPython() {
  const { loadPyodide } = await import("../../runtime/pyodide.mjs");
  const env = { PYDANTIC_DISABLE_PLUGINS: "__all__" };
  const [python, pack] = await Promise.all([
    loadPyodide({ indexURL: RUNTIME.href, env }),
    fetchPack("referee"),
  ]);
  unpack(python, pack);
  return python;
}

export async function addPackages(python, name) {
  unpack(python, await fetchPack(name));
  python.pyimport("importlib").invalidate_caches();
}
