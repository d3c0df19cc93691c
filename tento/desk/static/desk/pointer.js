// A button that is replaced between press and release gets no click, or the wrong one: refreshes wait for the release.

export let pressing = false;

document.addEventListener("pointerdown", () => (pressing = true));
for (const type of ["pointerup", "pointercancel", "contextmenu"]) {
  document.addEventListener(type, () => (pressing = false));
}
