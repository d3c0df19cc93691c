// What every server-rendered page does: shows its own tab, says when it has lost the server, and asks before a form
// marked data-confirm.

const tab = document.querySelector(".tabs [aria-current]");
if (tab) tab.parentElement.scrollLeft = tab.offsetLeft - (tab.parentElement.clientWidth - tab.offsetWidth) / 2;

const banner = document.querySelector("[data-offline]");

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  banner.hidden = detail.xhr.status > 0 && detail.xhr.status < 500;
});

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});
