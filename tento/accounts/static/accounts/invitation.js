// An invitation's code is in the link's fragment, which a browser never sends: hand it over, and take it out of the history.

const form = document.querySelector("[data-invitation]");

function handOver() {
  if (!location.hash) return;
  form.elements.code.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  form.hidden = true;
  form.submit();
}

addEventListener("hashchange", handOver);
handOver();
