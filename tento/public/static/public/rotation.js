// The order of the TV's screens: all the urgent ones, then a few of the others, carrying on from where it left those.

const OTHERS_IN_A_ROW = 3;

export function rotation() {
  let [lastOther, otherIndex, inARow] = [null, -1, 0];

  /** The screen after `current`, which may have gone since it was shown. */
  return function next(slides, current) {
    const urgent = slides.filter((slide) => "urgent" in slide.dataset);
    const others = slides.filter((slide) => !urgent.includes(slide));
    const due = !current || inARow >= Math.min(OTHERS_IN_A_ROW, others.length);
    const call = urgent.includes(current) ? urgent[urgent.indexOf(current) + 1] : due && urgent[0];
    if (call || !others.length) {
      inARow = 0;
      return call || urgent[0];
    }
    const found = others.indexOf(lastOther);
    otherIndex = (found < 0 ? Math.max(otherIndex, 0) : found + 1) % others.length;
    inARow += 1;
    lastOther = others[otherIndex];
    return lastOther;
  };
}
