// Starts Python with NumPy, pygame and the game importable. Needs no canvas and no page.
import { decompress, extract, importWithoutSearching } from "./archives.js";
import { DownloadError, Downloads, addressOf } from "./downloads.js";
import { lockFile } from "./manifest.js";

const PACKAGES = ["numpy.pack", "pygame.pack", "game.pack"];
const CORE = "pyodide.asm.wasm";
const STDLIB = "stdlib.pack";
const LIBRARY = /\.so(\.\d+)*$/;

/** Resolves to a Pyodide. Calls `onProgress({loaded, total})`, in bytes, as files arrive. */
export async function loadRuntime({ onProgress = () => {} } = {}) {
  const downloads = new Downloads(onProgress);
  const starting = startPython(downloads);
  const arrivals = PACKAGES.map((name) => downloads.bytes(name));
  const [pyodide, ...packs] = await Promise.all([starting, ...arrivals]);

  const extractDir = pyodide._api.sitePackages;
  const [files, libraries] = [[], []];
  for (const [index, name] of PACKAGES.entries()) {
    const zip = decompress(pyodide, packs[index]);
    if (!zip) throw new DownloadError(`${addressOf(name)}: damaged on the way`);
    // As loadPackage does: browsers refuse to compile large libraries in the middle of an import.
    const unpacked = extract(pyodide.FS, zip, extractDir);
    const paths = unpacked.filter((path) => LIBRARY.test(path));
    files.push(...unpacked);
    libraries.push(...paths.map((path) => pyodide._api.loadDynlib(path)));
    await new Promise((resume) => setTimeout(resume)); // they compile while the next is opened
  }
  importWithoutSearching(pyodide, files);
  await Promise.all(libraries);
  return pyodide;
}

// Pyodide fetches its two largest files by itself, reports no progress, and never settles if either
// fails. So, while it starts, the two functions that it would use are lent to our downloads.
async function startPython(downloads) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  // Given this, Pyodide runs Python on stacks of its own, where Chromium's tab may crash.
  delete WebAssembly.Suspending;
  let fail;
  const failure = new Promise((_, reject) => (fail = reject));
  const orFail = (promise) => new Promise((resolve) => promise.then(resolve, fail));

  const core = orFail(downloads.bytes(CORE).then((bytes) => WebAssembly.compile(bytes)));
  const stdlib = orFail(downloads.zip(STDLIB));
  globalThis.fetch = async (address, options) => {
    if (`${address}` === addressOf(CORE)) return core;
    if (`${address}` === addressOf(STDLIB)) return { ok: true, arrayBuffer: () => stdlib };
    return fetch(address, options);
  };
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const module = await core;
    return { module, instance: await orFail(WebAssembly.instantiate(module, imports)) };
  };
  try {
    return await Promise.race([failure, loadPyodide(downloads)]);
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

async function loadPyodide(downloads) {
  const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => downloads.module(name));
  const [loader, emscripten] = await Promise.all(scripts);
  return loader.loadPyodide({
    indexURL: new URL(".", addressOf(CORE)).href,
    stdLibURL: addressOf(STDLIB),
    createPyodideModule: emscripten.default,
    lockFileContents: lockFile,
  });
}
