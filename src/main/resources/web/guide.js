// Leads someone who wants a check to the grid's box first, and from there to the Check panel.

import { askForGrid, beginCheck } from "./actions.js";
import { field, part } from "./dom.js";
import { currentCheck, hasOwnGrid } from "./state.js";
import { act, current } from "./store.js";

/** @import { State } from "./state.js" */

function goToGrid() {
  act(askForGrid);
  field("grid").focus({ preventScroll: true });

  // What is then typed or pasted takes the place of what is there.
  field("grid").select();

  // Where the screen has no room for both ends of the form, the request at its top wins.
  part("solve").scrollIntoView({ block: "nearest" });
  part("grid-title").scrollIntoView({ block: "nearest" });
}

/** Goes to the verdict if there is one, and otherwise to the field for the first answer. */
function goToCheck() {
  part("check").scrollIntoView();
  if (currentCheck(current())) {
    part("check-title").focus({ preventScroll: true });
    part("judgement").scrollIntoView({ block: "nearest" });
  } else {
    part("part1").focus({ preventScroll: true });
  }
}

/** @type {(state: State, before: State) => void} */
export function leadToCheck({ leads }, before) {
  if (leads !== before.leads) goToCheck();
}

part("enter-grid").addEventListener("click", goToGrid);
part("go-to-check").addEventListener("click", () => {
  act(beginCheck);
  if (hasOwnGrid(current())) goToCheck();
  else goToGrid();
});
