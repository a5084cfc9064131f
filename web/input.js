// Shares keys, mouse and touches between the game, the browser and any page around this one.

const SCROLL_OR_FOCUS_KEYS = new Set([
  ...["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"],
  ...[" ", "Tab", "PageUp", "PageDown", "Home", "End"],
]);
const BROWSER_KEYS = new Set(["F5", "F6", "F11", "F12"]);

function isBrowserShortcut(event) {
  if (event.altKey || event.metaKey || BROWSER_KEYS.has(event.key)) return true;
  // Ctrl with an arrow or Space is a pilot holding two keys, and would scroll.
  return event.ctrlKey && !event.key.startsWith("Arrow") && event.key !== " ";
}

/** Call before SDL starts, so that these listeners run ahead of its own. */
export function shareInput(canvas, isPlaying) {
  function onKey(event) {
    if (!isPlaying()) {
      // SDL still listens after a failure, and would keep Tab and Enter from the message.
      event.stopImmediatePropagation();
    } else if (isBrowserShortcut(event)) {
      // SDL cancels these too. This way the game still hears them, and so does the browser.
      event.preventDefault = () => {};
    } else if (SCROLL_OR_FOCUS_KEYS.has(event.key)) {
      event.preventDefault();
    }
  }
  for (const type of ["keydown", "keypress", "keyup"]) {
    window.addEventListener(type, onKey, { capture: true });
  }

  const cancel = (event) => event.preventDefault();
  canvas.addEventListener("contextmenu", cancel);
  canvas.addEventListener("wheel", cancel, { passive: false });
  // Or a touch would also come as a click; and Safari zooms, and magnifies, despite touch-action.
  for (const type of ["touchstart", "touchend", "gesturestart"]) {
    canvas.addEventListener(type, cancel, { passive: false });
  }
  // SDL tries to cancel this one too, which cannot be done, and the browser logs as an error.
  canvas.addEventListener("touchcancel", (event) => (event.preventDefault = () => {}));
  // SDL cancels mouse presses, so in an iframe a click would not bring the keyboard back.
  canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
  followPixelRatio();
}

// SDL reads the ratio on resize alone, which a move to another monitor does not always cause.
function followPixelRatio() {
  const changed = () => {
    window.dispatchEvent(new Event("resize"));
    followPixelRatio();
  };
  const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  current.addEventListener("change", changed, { once: true });
}
