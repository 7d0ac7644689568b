// Starts the page. Events become actions, an action makes the next state, and all else follows it.

import { readAddress, takeStash, writeAddress } from "./address.js";
import { urlOf } from "./api.js";
import { byId, part, showArrivedReply } from "./dom.js";
import { draw } from "./draw.js";
import { runClock, runSolve, runTrace } from "./effects.js";
import "./forms.js";
import { leadToCheck } from "./guide.js";
import "./keys.js";
import "./player.js";
import { SPEEDS } from "./state.js";
import { setSpeed } from "./steps.js";
import { act, current, watch } from "./store.js";
import "./transfer.js";

const redraw = () => draw(current(), current());

byId("api", HTMLAnchorElement).href = urlOf("openapi.json");
if (matchMedia("(prefers-reduced-motion: reduce)").matches) act(setSpeed, SPEEDS[0]);
watch(draw, showArrivedReply, leadToCheck, runSolve, runTrace, runClock, writeAddress);
addEventListener("resize", redraw);
part("sea").addEventListener("scroll", redraw);
readAddress(takeStash());
