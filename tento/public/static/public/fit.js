// A name that is too long for its line on the TV is set smaller, then on two lines, and only then cut short.

const overflows = (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight * 1.2;
const isCut = (name) => overflows(name) || [...name.children].some(overflows);

export function fitNames(slide) {
  let names = [...slide.querySelectorAll(".dupla-name")];
  for (const fit of ["whole", "smaller", "two-lines", "cut"]) {
    for (const name of names) name.dataset.fit = fit;
    names = names.filter(isCut);
  }
}
