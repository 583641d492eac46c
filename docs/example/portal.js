// Passes the game's events to the page that frames it, and takes that page's calls.

for (const name of ["ready", "start", "stop", "win", "lose"]) {
  window.addEventListener(`numword:${name}`, (event) => {
    window.parent.postMessage({ numword: name, ...event.detail }, "*");
  });
}

window.addEventListener("message", ({ source, data }) => {
  if (source !== window.parent) return;
  if (data === "break") {
    window.numword.pause();
    window.numword.mute(true);
  } else if (data === "continue") {
    window.numword.mute(false);
    window.numword.resume();
  }
});
