// Carries one sheet's taps to the server, in order and one request at a time, and brings back what changed there.

import { tell } from "./api.js";
import { leased } from "./lease.js";
import { redraw, toast } from "./screen.js";

const CONTACT_EVERY = 8000;
const RETRY_AFTER = [500, 1000, 2000, 3000];
const LINKS = { 0: "down", 401: "locked", 404: "gone", 507: "full" };

export class Courier {
  #busy = false;
  #stopped = false;
  #failures = 0;
  #timer = null;
  #lastContact = 0;

  /** `answered` is called after each answer, as taps may be waiting for one. */
  constructor(sheet, answered) {
    Object.assign(this, { sheet, answered });
  }

  /** Do whatever is due, then sleep until the next contact or retry. */
  async run({ contact = false } = {}) {
    if (contact) this.#lastContact = 0;
    if (this.#busy) return;
    this.#busy = true;
    clearTimeout(this.#timer);
    try {
      while (!this.#stopped && leased() && (await this.#next())) this.answered(this.sheet);
    } finally {
      this.#busy = false;
      const pause = this.#failures ? RETRY_AFTER[Math.min(this.#failures, RETRY_AFTER.length) - 1] : CONTACT_EVERY / 4;
      if (!this.#stopped) this.#timer = setTimeout(() => this.run(), pause);
    }
  }

  stop() {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  async takeOver() {
    const reply = await this.#tell("hold", {});
    if (reply?.status === 200) this.#adopt(reply.body);
    else if (reply) toast(reply.body.message);
    if (reply?.status === 200 && this.sheet.state.open) this.sheet.change({ depth: "cards" }); // go on where the other left off
    return Boolean(reply);
  }

  async #next() {
    const { sheet } = this;
    await sheet.stored;
    if (sheet.kept.outbox.length) return this.#sendOutbox();
    const errand = sheet.kept.errands.find(({ refusal }) => !refusal);
    if (errand) return this.#runErrand(errand);
    const waitsForMoves = sheet.kept.waiting.length && !sheet.judged;
    const due = Math.abs(Date.now() - this.#lastContact) >= CONTACT_EVERY; // either way, as a clock can be set back
    return (waitsForMoves || due || this.#failures > 0) && this.#contact();
  }

  /** The reply, or null if there is none that says anything about what was sent. */
  async #tell(route, fields) {
    const { sheet } = this;
    const reply = await tell(sheet.kept.id, route, sheet.kept.secret, fields);
    if (this.#stopped || !leased()) return null;
    sheet.link = reply.status === 403 && !sheet.kept.secret ? "locked" : (LINKS[reply.status] ?? "up");
    sheet.trouble = sheet.link === "full" ? reply.body.message : null;
    this.#failures = sheet.link === "up" ? 0 : this.#failures + 1;
    if (this.#failures) redraw();
    return this.#failures ? null : reply;
  }

  async #sendOutbox() {
    const { sheet } = this;
    const { saved, outbox, depth } = sheet.kept;
    const moves = depth === "cards" || Boolean(sheet.state.open) || !sheet.state.score.some(Boolean);
    const reply = await this.#tell("events", { ...tapsOf(sheet), moves });
    if (!reply) return false;
    if (reply.status === 200) this.#acknowledge(saved.length, outbox.length, reply.body);
    else if (reply.body.code === "stale") return this.#contact();
    else this.#park(reply.body);
    return true;
  }

  #acknowledge(after, count, { seq, state }) {
    const { saved, outbox } = this.sheet.kept;
    if (saved.length !== after) return; // a takeover has brought the whole log in the meantime
    const judged = seq === after + count ? { seq, state } : null;
    const turningPoint = state.over || this.sheet.match.result || outbox.slice(0, count).some(({ event }) => event.type === "start");
    if (!judged || turningPoint) this.#lastContact = 0;
    this.sheet.change({ saved: [...saved, ...outbox.slice(0, count)], outbox: outbox.slice(count), judged });
  }

  /** The taps before the refused one are sent again. It and those after it go to the desk. */
  #park({ code, message, event: refused }) {
    const { saved, outbox } = this.sheet.kept;
    const valid = Math.min(Math.max((refused ?? 0) - saved.length, 0), outbox.length - 1);
    this.#lastContact = 0;
    this.sheet.change({ outbox: outbox.slice(0, valid), waiting: [], errands: this.#withParked(valid, code, message) });
    toast(message);
  }

  #withParked(from, code, message) {
    const { saved, outbox, errands, match } = this.sheet.kept;
    const events = outbox.slice(from).map(({ event }) => event);
    const fields = { after: saved.length + from, events, edition: match?.edition, code, message };
    return events.length ? [...errands, { route: "parked", fields }] : errands;
  }

  /** Refused taps, incidents and calls. One that the server will not take stays in view and in exports. */
  async #runErrand(errand) {
    const { sheet } = this;
    const reply = await this.#tell(errand.route, errand.fields);
    if (!reply) return false;
    const others = sheet.kept.errands.filter((other) => other !== errand);
    this.#lastContact = 0;
    sheet.change({ errands: reply.status === 200 ? others : [...others, { ...errand, refusal: reply.body.message }] });
    return true;
  }

  async #contact() {
    const { saved, match, briefing } = this.sheet.kept;
    this.#lastContact = Date.now();
    const reply = await this.#tell("contact", { known: briefing.stamp, life: match.life, seq: saved.length });
    if (reply?.status !== 200) return false;
    if (this.sheet.kept.saved === saved) this.#adopt(reply.body);
    return true;
  }

  /** If the server's log is the start of ours, the rest is still to be sent: a restored backup loses no tap. */
  #adopt(report) {
    const { saved, outbox, match } = this.sheet.kept;
    const [ours, theirs] = [[...saved, ...outbox], report.steps ?? saved];
    const sameLife = report.match.life === match.life;
    const continues = sameLife && theirs.every(({ event }, index) => index < ours.length && event.id === ours[index].event.id);
    const rest = continues
      ? { outbox: ours.slice(theirs.length) }
      : { outbox: [], waiting: [], errands: this.#withParked(0, whyParted(report.match, sameLife), "") };
    const startsHere = rest.outbox.some(({ event }) => event.type === "start");
    this.sheet.change({ ...reported(report), saved: theirs, ...rest, ...(startsHere && { origin: this.sheet.kept.origin }) });
  }
}

function whyParted({ access }, sameLife) {
  if (!sameLife || access === "settled") return "match_changed";
  return access === "open" ? "stale" : "held_elsewhere";
}

/** The fields of a sheet that a report from the server sets. */
export function reported({ match, briefing, steps, seq, state }) {
  return { match, origin: Date.parse(match.started_at) || null, judged: { seq, state }, ...(briefing && { briefing }), ...(steps && { saved: steps }) };
}

/** The outbox, as the server takes it from a request or from an exported file. */
export function tapsOf({ kept: { saved, outbox, match, origin, timeConfirmed } }) {
  const events = outbox.map(({ event }) => event);
  const started = events.some(({ type }) => type === "start") && { started_at: new Date(origin).toISOString() };
  return { after: saved.length, events, edition: match.edition, time_confirmed: timeConfirmed, ...started };
}
