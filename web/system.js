// What the game asks of the browser and of the machine under it.

const CALM = matchMedia("(prefers-reduced-motion: reduce)");
const COARSE = matchMedia("(pointer: coarse)");
const PRESSED = 0.4; // of a trigger's travel

/** A bit for each button that is down and then four axes, of the pad that was used last. */
function pad() {
  let pads = [];
  try {
    pads = [...navigator.getGamepads()].filter((each) => each?.connected);
  } catch {
    // A page around this one may forbid gamepads, and so does an insecure one.
  }
  const [latest] = pads.sort((one, other) => other.timestamp - one.timestamp);
  if (!latest) return undefined;
  const down = latest.buttons.slice(0, 16).map((each) => each.pressed || each.value > PRESSED);
  const bits = down.reduce((sum, held, number) => sum | (held << number), 0);
  return [bits, ...[0, 1, 2, 3].map((axis) => latest.axes[axis] ?? 0)];
}

/** SDL asks this whenever it draws into a texture, and the answer waits for the graphics card. */
function vouchForFramebuffers() {
  for (const context of [globalThis.WebGLRenderingContext, globalThis.WebGL2RenderingContext]) {
    // WebGL promises it for a plain RGBA texture, which is all that the game draws into.
    if (context) context.prototype.checkFramebufferStatus = () => context.FRAMEBUFFER_COMPLETE;
  }
}

export async function describeSystem() {
  vouchForFramebuffers();
  // Only some browsers say what is printed on the keys, and not in an iframe.
  const layout = await navigator.keyboard?.getLayoutMap?.().catch(() => []);
  const canvas = document.getElementById("canvas");
  let cancelled = false;
  canvas.addEventListener("touchcancel", () => (cancelled = true));
  return {
    pad,
    hasCoarsePointer: () => COARSE.matches,
    touchWasCancelled() {
      const was = cancelled;
      cancelled = false;
      return was;
    },
    canvasCorner: () => [canvas.offsetLeft, canvas.offsetTop],
    letters: [...(layout ?? [])].filter(([code]) => code.startsWith("Key")),
    languages: () => [...navigator.languages],
    prefersCalm: () => CALM.matches,
    isFullscreen: () => Boolean(document.fullscreenElement),
    setFullscreen(on) {
      const change = on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
      change?.catch(() => {}); // refused; the game goes on in the page
    },
  };
}
