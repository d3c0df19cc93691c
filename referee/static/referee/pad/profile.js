// This device: its id, the referees' code, the referee's name, and how far its clock is from the server's.

import { save } from "./store.js";

const QUICK = 1000; // a round trip, in ms, short enough to set the clock by

/** `crypto.randomUUID` is missing on plain HTTP. */
export function newId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const profile = { id: "profile", device: newId(), key: null, name: "", offset: 0 };

export function updateProfile(changes) {
  return save(Object.assign(profile, changes));
}

/** The server's time, in ms. `Date.now()` keeps going while a tablet sleeps, which `performance.now()` may not. */
export const serverNow = () => Date.now() + profile.offset;

/** The server said `now` at some moment between `asked` and this one. A slow answer only rules offsets out. */
export function setClock(now, asked) {
  const [least, most] = [Date.parse(now) - Date.now(), Date.parse(now) - asked];
  const offset = most - least < QUICK ? (least + most) / 2 : Math.min(Math.max(profile.offset, least), most);
  if (Math.abs(offset - profile.offset) > QUICK / 4) updateProfile({ offset });
}
