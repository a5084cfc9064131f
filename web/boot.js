// Runs the game on this page. game/client/host/browser.py is the other side of `farhelm_page`.
import { DownloadError } from "./downloads.js";
import { download, receiveFiles } from "./files.js";
import { shareInput } from "./input.js";
import { loadRuntime } from "./runtime.js";
import { openStorage } from "./storage.js";
import { describeSystem } from "./system.js";

const [canvas, cover, progress, status] = ["canvas", "cover", "progress", "status"].map((id) =>
  document.getElementById(id),
);

const CRASHED = "Farhelm ran into an error and had to stop.";
const RUN_MAIN = `
import asyncio, traceback

def report(loop, context):  # an exception in a task or a callback that nothing awaits
    error = context.get("exception")
    crash("".join(traceback.format_exception(error)) if error else context["message"])

asyncio.get_running_loop().set_exception_handler(report)
import main
await main.main()
`;

/** `showFailure(message, details, button)` comes from index.html. */
export async function boot(showFailure) {
  function fail(message, error) {
    console.error(error);
    showFailure(message, String(error));
  }

  shareInput(canvas, () => cover.hidden);
  canvas.addEventListener("webglcontextlost", () => {
    showFailure("The browser took the graphics card away from the game.", "WebGL context lost");
  });

  const services = Promise.all([openStorage(), describeSystem()]);
  let pyodide;
  try {
    pyodide = await loadRuntime({ onProgress: showProgress });
  } catch (error) {
    const message =
      error instanceof DownloadError
        ? "The game could not be downloaded. Check your connection."
        : "This browser could not start the game. Update it, or close some tabs to free memory.";
    return fail(message, error);
  }

  const crash = (error) => fail(CRASHED, error);
  try {
    pyodide._api.on_fatal = crash; // the interpreter itself died, so no promise will ever settle
    // Emscripten's SDL may leave a call by throwing "unwind", which Pyodide would take for a crash.
    pyodide._api._skip_unwind_fatal_error = true;
    pyodide.canvas.setCanvas2D(canvas);
    pyodide.registerJsModule("farhelm_page", pageModule(showFailure, ...(await services)));
    await pyodide.runPythonAsync(RUN_MAIN, { globals: pyodide.toPy({ crash }) });
    showFailure("The game has ended.", "", { label: "Play again", act: () => location.reload() });
  } catch (error) {
    crash(error);
  }
}

function showProgress({ loaded, total }) {
  progress.value = loaded / total;
  const percent = Math.floor((100 * loaded) / total);
  status.textContent = loaded < total ? `Loading ${percent}%` : "Starting";
}

function pageModule(showFailure, storage, system) {
  return {
    storage,
    system,
    download,
    receiveFiles,
    beforeHiding(act) {
      document.addEventListener("visibilitychange", () => document.hidden && act());
      window.addEventListener("pagehide", () => act());
      canvas.addEventListener("webglcontextlost", () => act());
    },
    parameters: () => Object.fromEntries(new URLSearchParams(location.search)),
    nextFrame: () => new Promise((resolve) => requestAnimationFrame(resolve)),
    ready(describe) {
      const state = () => JSON.parse(describe(), (_key, value) => Object.freeze(value));
      window.farhelm = Object.freeze({ state });
      cover.hidden = document.getElementById("failure").hidden;
      canvas.focus({ preventScroll: true });
      performance.mark("farhelm:ready");
    },
    refuse(message) {
      // Trying the same address again would only be refused again.
      const act = () => location.assign(location.pathname);
      showFailure(message, location.search, { label: "Start with the defaults", act });
    },
  };
}
