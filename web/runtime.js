// Starts Python with NumPy, pygame and the game importable. Needs no canvas and no page.
import { Downloads, addressOf } from "./downloads.js";
import { lockFile } from "./manifest.js";

const PACKAGES = ["numpy.pack", "pygame.pack", "game.pack"];
const CORE = "pyodide.asm.wasm";
const STDLIB = "stdlib.pack";

/** Resolves to a Pyodide. Calls `onProgress({loaded, total})`, in bytes, as files arrive. */
export async function loadRuntime({ onProgress = () => {} } = {}) {
  const downloads = new Downloads(onProgress);
  const starting = startPython(downloads);
  const archives = PACKAGES.map((name) => downloads.zip(name));
  const [pyodide, ...contents] = await Promise.all([starting, ...archives]);

  const extractDir = pyodide._api.sitePackages;
  for (const content of contents) pyodide.unpackArchive(content, "zip", { extractDir });
  // As loadPackage does: browsers refuse to compile large libraries in the middle of an import.
  for (const library of librariesIn(pyodide.FS, extractDir)) await pyodide._api.loadDynlib(library);
  return pyodide;
}

// Pyodide fetches its two largest files by itself, reports no progress, and never settles if its
// WebAssembly fails to start. So, while it starts, it is handed our downloads and is watched.
async function startPython(downloads) {
  const ours = new Map([
    [addressOf(CORE), downloads.blob(CORE, "application/wasm")],
    [addressOf(STDLIB), downloads.zip(STDLIB)],
  ]);
  const modules = Promise.all([downloads.module("pyodide.js"), downloads.module("pyodide.asm.js")]);
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      const orFail = (promise) => new Promise((succeed) => promise.then(succeed, reject));
      const responses = new Map(
        [...ours].map(([url, body]) => [url, orFail(body).then((bytes) => new Response(bytes))]),
      );
      globalThis.fetch = (url, options) => responses.get(`${url}`) ?? fetch(url, options);
      WebAssembly.instantiateStreaming = (...given) => orFail(instantiateStreaming(...given));
      modules
        .then(([{ loadPyodide }, { default: createPyodideModule }]) =>
          loadPyodide({
            indexURL: new URL(".", addressOf(CORE)).href,
            stdLibURL: addressOf(STDLIB),
            createPyodideModule,
            lockFileContents: lockFile,
            env: { PYGAME_HIDE_SUPPORT_PROMPT: "1" },
          }),
        )
        .then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

function* librariesIn(FS, folder) {
  for (const name of FS.readdir(folder).filter((name) => !name.startsWith("."))) {
    const path = `${folder}/${name}`;
    if (FS.isDir(FS.stat(path).mode)) yield* librariesIn(FS, path);
    else if (/\.so(\.\d+)*$/.test(name)) yield path;
  }
}
