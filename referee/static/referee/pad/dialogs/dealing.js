// Who shuffles, cuts, deals and leads; and what the engine allows between hands and between games.

import { h, submitted } from "../dom.js";
import { gettext } from "../i18n.js";
import { cutterOf, leaderOf, sideOf } from "../reducer.js";
import { record } from "../scoring.js";
import { closing, showDialog } from "../screen.js";
import { arrangements, seatNames } from "../seating.js";
import { courierOf } from "../sheets.js";
import { sideName } from "../words.js";
import { choice, choices, select, upTo } from "./frame.js";

const NAME_LENGTH = 120;

export function showDealing(sheet) {
  courierOf(sheet).run({ contact: !sheet.judged });
  showDialog(() => ({ title: gettext("Deal and cut"), body: [procedure(sheet), offers(sheet)] }));
}

function procedure(sheet) {
  const { table, state, briefing } = sheet;
  const [names, leader] = [seatNames(sheet), leaderOf(table, state)];
  const order = [...names.slice(leader), ...names.slice(0, leader)].join(" → ");
  const dealer = names[state.dealer];
  return h("ol.procedure", {}, [
    gettext("{name} shuffles, {most} times at most (Art. 2).", { name: dealer, most: briefing.most_shuffles }),
    gettext("{name} cuts (Art. 10).", { name: names[cutterOf(table, state)] }),
    gettext("{name} deals, three cards at a time: {order} (Art. 3).", { name: dealer, order }),
    gettext("Card number {number} is the vira.", { number: briefing.vira_position }),
    gettext("{name} leads.", { name: names[leader] }),
  ].map((line) => h("li", {}, line)));
}

function offers(sheet) {
  if (sheet.state.open) return null;
  const opens = (key, label, show) => h("button", { key, onclick: () => show(sheet) }, label);
  return [
    choices(
      sheet.moves("swap_seats").map(({ event }) => swaps(sheet, event)),
      sheet.moves("deck_change").map(({ event }) => choice("deck-change", gettext("{name} changes the deck (Art. 1)", { name: seatNames(sheet)[event.seat] }), () => record(sheet, event))),
      sheet.moves("cut").length > 0 && opens("cut", gettext("Record the cut"), showCut),
      sheet.moves("substitute").length > 0 && sheet.match.refereeing && opens("reserve", gettext("A reserve comes in"), showReserve),
      opens("correct-dealer", gettext("Somebody else deals"), showDealer)),
    sheet.link !== "up" && h("p", {}, gettext("Changes of deck and of seats, the cut and reserves need a connection.")),
  ];
}

function swaps(sheet, event) {
  const names = seatNames(sheet);
  const others = arrangements([...names.keys()], event.side).slice(1);
  return others.map((order, index) => {
    const side = others.length > 1 ? order.filter((seat) => sideOf(seat) === event.side).map((seat) => names[seat]).join(", ") : sideName(sheet, event.side);
    return choice(`swap-seats-${index}`, gettext("Swap seats: {side} (Art. 9)", { side }), () => record(sheet, { ...event, note: { order } }));
  });
}

function showDealer(sheet) {
  const button = (name, seat) => seat !== sheet.state.dealer && choice(`dealer-${seat}`, name, () => record(sheet, { type: "dealer", seat }));
  showDialog(() => ({ title: gettext("Who deals this hand?"), body: choices(seatNames(sheet).map(button)) }));
}

/** The engine offers a dry cut and a shuffled one from each end, each with whoever chooses the end. */
function showCut(sheet) {
  const [names, cuts] = [seatNames(sheet), sheet.moves("cut").map(({ event }) => event)];
  const counts = upTo(sheet.briefing.most_shuffles);
  const onsubmit = submitted(closing((values, from) => {
    const [shuffles, byDealer] = [Number(values.shuffles), Number(values.dealer_shuffles)];
    const cut = cuts.find((event) => event.from === from && Boolean(event.shuffles) === Boolean(shuffles));
    record(sheet, { ...cut, shuffles, dealer_shuffles: byDealer });
  }));
  showDialog(() => ({
    title: gettext("Record the cut"),
    body: h("form", { onsubmit },
      h("div.both", {},
        select(gettext("Shuffles by {name}", { name: names[sheet.state.dealer] }), "dealer_shuffles", counts, 1),
        select(gettext("Shuffles by {name}", { name: names[cuts[0].seat] }), "shuffles", counts, 0)),
      h("p", {}, gettext("After a dry cut the cutter chooses the end; otherwise the dealer does (Art. 12, 13).")),
      choices(h("button.primary", { key: "top", value: "top" }, gettext("Dealt from the top")), h("button.primary", { key: "bottom", value: "bottom" }, gettext("Dealt from the bottom")))),
  }));
}

function showReserve(sheet) {
  const names = seatNames(sheet);
  const benched = (side) => [...sheet.match.sides[side].reserves, ...sheet.match.seats.filter((_, seat) => sideOf(seat) === side)].filter((name) => name && !names.includes(name));
  const comesIn = (seat, name) => record(sheet, { type: "substitute", seat, name });
  const onsubmit = submitted(closing(({ seat, name }) => comesIn(Number(seat), name.trim())));
  showDialog(() => ({
    title: gettext("A reserve comes in"),
    body: [
      choices(names.map((out, seat) => benched(sideOf(seat)).map((name) => choice(`reserve-${seat}-${name}`, gettext("{name} for {out}", { name, out }), () => comesIn(seat, name))))),
      h("form", { onsubmit },
        h("div.both", {},
          select(gettext("Who goes out"), "seat", [...names.entries()], 0),
          h("label", {}, gettext("Who comes in"), h("input", { name: "name", required: true, pattern: ".*\\S.*", maxlength: NAME_LENGTH }))),
        h("button.primary", { key: "substitute" }, gettext("Confirm"))),
    ],
  }));
}
