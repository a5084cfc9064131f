// Files that leave the page as downloads, and that reach it from a chooser or by being dropped.

const LINK_LIFETIME = 60_000; // ms

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFETIME);
}

/** Hands `receive` no more than the first `most` bytes of each. Returns what opens the chooser. */
export function receiveFiles(most, receive) {
  async function read(file) {
    // One that cannot be read, such as a folder, comes to the game as an empty one.
    const content = await file.slice(0, most).arrayBuffer().catch(() => 0);
    receive(new Uint8Array(content));
  }
  // Left alone, a dropped file would take the browser away from the game.
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    [...event.dataTransfer.files].forEach(read);
  });
  const chooser = Object.assign(document.createElement("input"), { type: "file" });
  chooser.onchange = async () => {
    await Promise.all([...chooser.files].map(read));
    chooser.value = ""; // or the same file could not be chosen twice
  };
  return () => chooser.click();
}
