// Runs the game on this page. game/client/host/browser.py is the other side of `farhelm_page`.
import { DownloadError } from "./downloads.js";
import { download, receiveFiles } from "./files.js";
import { forgetRescuedMatch, rescueOnLoss, rescuedMatch } from "./graphics.js";
import { shareInput } from "./input.js";
import { loadRuntime } from "./runtime.js";
import { openStorage } from "./storage.js";
import { describeSystem } from "./system.js";

const PARTS = ["canvas", "cover", "failure", "progress", "status"];
const [canvas, cover, failure, progress, status] = PARTS.map((id) => document.getElementById(id));

const BETWEEN_REPAINTS = 200; // ms; painting the bar takes time from starting the game
const CRASHED = "Farhelm ran into an error and had to stop.";
const RUN_MAIN = `
import asyncio, gc, traceback

def report(loop, context):  # an exception in a task or a callback that nothing awaits
    error = context.get("exception")
    crash("".join(traceback.format_exception(error)) if error else context["message"])

asyncio.get_running_loop().set_exception_handler(report)
gc.disable()  # what imports make lives for ever, so no collection need look at it, now or later
import main
gc.freeze()
gc.enable()
await main.main(rescued and rescued.to_bytes())
`;

let shownAt = -Infinity;
let saveMatch = () => undefined;

/** `showFailure(message, details, button)` comes from index.html. */
export async function boot(showFailure) {
  function fail(message, error) {
    console.error(error);
    showFailure(message, String(error));
  }

  shareInput(canvas, () => cover.hidden);
  rescueOnLoss(canvas, () => saveMatch(), showFailure);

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
    const globals = pyodide.toPy({ crash, rescued: rescuedMatch() }, { depth: 1 });
    await pyodide.runPythonAsync(RUN_MAIN, { globals });
    showFailure("The game has ended.", "", { label: "Play again", act: () => location.reload() });
  } catch (error) {
    crash(error);
  }
}

function showProgress({ loaded, total }) {
  if (loaded < total && performance.now() < shownAt + BETWEEN_REPAINTS) return;
  shownAt = performance.now();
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
      if (failure.hidden) forgetRescuedMatch(); // the game has it now
      saveMatch = () => act()?.toJs();
      document.addEventListener("visibilitychange", () => document.hidden && saveMatch());
      window.addEventListener("pagehide", saveMatch);
    },
    parameters: () => Object.fromEntries(new URLSearchParams(location.search)),
    // Behind a failure there are no more frames, so that the match does not go on unseen.
    onFrames(wake) {
      const next = () => failure.hidden && requestAnimationFrame((stamp) => (wake(stamp), next()));
      next();
    },
    ready(describe) {
      const state = () => JSON.parse(describe(), (_key, value) => Object.freeze(value));
      window.farhelm = Object.freeze({ state });
      cover.hidden = failure.hidden;
      canvas.focus({ preventScroll: true });
      performance.mark("farhelm:ready");
      // Late, since it is of use only on the next visit. Without it, the game just needs a network.
      import("./offline.js").then((module) => module.keepForOffline()).catch(() => {});
    },
    refuse(message) {
      // Trying the same address again would only be refused again.
      const act = () => location.assign(location.pathname);
      showFailure(message, location.search, { label: "Start with the defaults", act });
    },
  };
}
