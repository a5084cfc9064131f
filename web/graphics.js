// A lost WebGL context takes every texture with it, so the page starts again, in the same match.
// The match waits in the tab's history, which outlasts a reload even where storage is blocked.

/** The save that was put by before the last reload, or undefined. */
export const rescuedMatch = () => history.state?.match;

export const forgetRescuedMatch = () => history.replaceState(null, "");

/** `save` gives the match in play as a Uint8Array, or undefined. */
export function rescueOnLoss(canvas, save, showFailure) {
  const reload = () => location.reload();
  canvas.addEventListener("webglcontextrestored", reload);
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // asks the browser to restore it
    const match = save();
    const button = match && { label: "Go on with the match", act: reload };
    showFailure("The browser took the graphics card away from the game.", "", button);
    if (!match) return;
    const address = new URL(location);
    address.searchParams.delete("scenario"); // or a new match would be made first
    history.replaceState({ match }, "", address);
  });
}
