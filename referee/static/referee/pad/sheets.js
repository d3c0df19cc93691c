// The matches open on this device, each with its own courier.

import { Courier } from "./courier.js";
import { forget } from "./store.js";

export const sheets = new Map();
const couriers = new Map();

export const courierOf = (sheet) => couriers.get(sheet.kept.id);
export const allUnsent = () => [...sheets.values()].reduce((sum, sheet) => sum + sheet.unsent, 0);
export const contactAll = () => couriers.forEach((courier) => courier.run({ contact: true }));

export function addSheet(sheet, answered) {
  courierOf(sheet)?.stop();
  sheets.set(sheet.kept.id, sheet);
  couriers.set(sheet.kept.id, new Courier(sheet, answered));
  courierOf(sheet).run();
}

export function dropSheet(sheet, { keepStored = false } = {}) {
  const { id } = sheet.kept;
  courierOf(sheet)?.stop();
  sheets.delete(id);
  couriers.delete(id);
  if (!keepStored) forget(id);
}

/** Whether the device has no more to do with a match: all is sent and settled, and it is decided or somebody else's. */
export function doneWith(sheet) {
  const { result, parked } = sheet.match;
  return !sheet.unsent && (sheet.link === "gone" || (!parked.length && (Boolean(result) || !sheet.writable)));
}
