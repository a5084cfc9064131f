// Lets the game be installed, and played with no network. service-worker.js is the other side.

export async function keepForOffline() {
  // Inside another page, each upload has a new path, and would leave a copy that nothing clears.
  if (window !== window.top) return;
  const link = Object.assign(document.createElement("link"), { rel: "manifest" });
  link.href = "app.webmanifest";
  document.head.append(link);
  // A new address installs at once, whereas Chromium puts off a mere update while the game is busy.
  const edition = import.meta.url.split("/").at(-2);
  await navigator.serviceWorker.register(`service-worker.js?${edition}`);
}
