// Buttons that need a script, and so stay hidden without one: data-back, and data-copy with the id of a field.

for (const button of document.querySelectorAll("[data-back]")) {
  button.hidden = history.length < 2;
  button.addEventListener("click", () => history.back());
}

for (const button of document.querySelectorAll("[data-copy]")) {
  button.hidden = false;
  button.addEventListener("click", () => {
    document.getElementById(button.dataset.copy).select();
    // navigator.clipboard does not exist on plain HTTP.
    if (document.execCommand("copy")) button.textContent = button.dataset.copied;
  });
}
