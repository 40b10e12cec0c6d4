// Runs beside the page's own script, for when that cannot run. It is ES5, so that any browser can read it.
addEventListener("load", function check() {
  // Chromium 87 is the first with inset. Safari 15.4 and Firefox 98 are the first with dialogs.
  if (!(window.HTMLDialogElement && CSS.supports("inset", "0"))) {
    document.getElementById("app").hidden = true;
    document.getElementById("too-old").hidden = false;
  } else if (!(window.loadChunk && getComputedStyle(document.body).getPropertyValue("--loaded"))) {
    // The script or the styles did not arrive. Reload once the server answers.
    setTimeout(function retry() {
      fetch("./").then(function answered(response) {
        response.ok ? location.reload() : check();
      }, check);
    }, 2000);
  }
});
