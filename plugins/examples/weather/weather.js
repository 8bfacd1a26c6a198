// Weather is an osr plugin in JavaScript. The sky drifts from day to day, and a
// party that travels to a dungeon through a storm arrives drenched.
//
//   npm ci --prefix plugins/examples/weather
//   osr play --plugin plugins/examples/weather/weather.js

import { fileURLToPath } from "node:url";
import { Refusal, serve } from "./plugin.js";

const skies = ["clear", "cloudy", "rainy", "stormy"];
const sky = { name: "sky", choices: skies };

const manifest = {
  name: "weather",
  version: "1.0.0",
  description: "Daily weather, forecasts, and storms that drench travellers.",
  commands: [
    { name: "forecast", title: "Read the sky", description: "Foretell tomorrow, with a WIS check.", modes: ["town"], checked: true },
    { name: "set", title: "Set the weather", by: "referee", args: [sky] },
  ],
  events: [
    { name: "changed", fields: [sky], message: "The weather turns {sky}." },
    { name: "foretold", fields: [{ name: "reader", type: "creature" }, sky], message: "{reader} expects tomorrow to be {sky}." },
  ],
  subscriptions: ["day", "location_entered"],
};

const drenched = { kind: "drenched", duration: "6 turns", stacking: "refresh", modify: { attack: -1 } };

// Tomorrow is rolled once and kept, so that a true forecast comes true.
async function tomorrow(call, state) {
  if (!state.tomorrow) {
    const drift = [-2, -1, -1, 0, 1, 1][(await call("game", "roll", "1d6")) - 1];
    state.tomorrow = skies[Math.min(Math.max(skies.indexOf(state.today ?? "clear") + drift, 0), skies.length - 1)];
  }
  return state.tomorrow;
}

async function turn(call, state, next) {
  if (next !== state.today) await call("game", "emit", "changed", { sky: next });
  state.today = next;
}

serve(fileURLToPath(new URL("../../protocol/plugin.proto", import.meta.url)), manifest, {
  KIND_CHECK: {
    async forecast(_call, state) {
      if (state.foretold) throw new Refusal("already_read", "The sky has been read once today.");
    },
  },
  KIND_COMMAND: {
    async forecast(call, state, { character_id: reader }) {
      const truth = await tomorrow(call, state);
      const guess = (await call(reader, "check", "wis")) ? truth : await call("game", "pick", skies);
      state.foretold = true;
      await call("game", "emit", "foretold", { reader, sky: guess });
    },
    set: (call, state, args) => turn(call, state, args.sky),
  },
  KIND_EVENT: {
    async day(call, state) {
      await turn(call, state, await tomorrow(call, state));
      delete state.tomorrow;
      delete state.foretold;
    },
    async location_entered(call, state, place) {
      if (state.today !== "stormy" || place.location_kind !== "dungeon" || place.via !== "entrance") return;
      await call("game", "tell", "The storm has drenched everyone: -1 to hit for an hour.");
      for (const member of await call("game", "party")) await call(member, "attach", drenched);
    },
  },
});
