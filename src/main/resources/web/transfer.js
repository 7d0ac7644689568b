// Turns what is pasted, dropped or picked into actions.

import { edit, load } from "./actions.js";
import { MAX_BODY_BYTES } from "./api.js";
import { boxOf, byId, field, part, showReply, takesText } from "./dom.js";
import { afterPaste, boxForDrop, boxForPaste, refuseFile, replacesBox } from "./placing.js";
import { BOX_NAMES } from "./state.js";
import { act, current } from "./store.js";

/** @import { BoxName } from "./state.js" */

/** Line ends as a field holds them. @param {string} text */
const withLineFeeds = (text) => text.replace(/\r\n?/g, "\n");

/** @param {Event} event */
const inCheckPanel = ({ target }) => target instanceof Node && part("check").contains(target);

/** The box that a dragged file would go to. @param {Event} event */
const boxUnder = (event) => boxOf(event.target) ?? boxForDrop(current(), inCheckPanel(event));

/** The text of the paste that the browser is about to make. */
let pasting = "";

/** The encoding that a file's byte order mark names, or else UTF-8. @param {ArrayBuffer} bytes */
function encodingOf(bytes) {
  const [first, second] = new Uint8Array(bytes);
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return "utf-8";
}

/**
 * @param {File} file
 * @param {BoxName} name
 */
async function openFile(file, name) {
  const refuse = (/** @type {string} */ why) => act(refuseFile, name, `“${file.name}” ${why}`);
  if (file.size > MAX_BODY_BYTES) return refuse("is larger than the limit of 4 MiB. The command line takes up to 40 MiB.");
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return refuse("cannot be read.");
  const text = withLineFeeds(new TextDecoder(encodingOf(bytes)).decode(bytes));
  if (text.includes("\0")) return refuse("is not plain text. If it is an archive, unzip it. Save any other document as text or CSV, and open that.");
  act(load, { [name]: text });
  showReply(name);
}

/** Whether a paste replaces a whole box. The browser itself makes any other. @param {Event} event */
function fillsBox({ target }) {
  const box = boxOf(target);
  if (!pasting.trim()) return false;
  if (box) return replacesBox(current(), box, pasting, field(box).selectionStart !== field(box).selectionEnd);
  return !takesText(target) || pasting.trim().includes("\n");
}

document.addEventListener("paste", (event) => {
  pasting = withLineFeeds(event.clipboardData?.getData("text") ?? "");
  if (!fillsBox(event)) return;
  event.preventDefault();
  const name = boxOf(event.target) ?? boxForPaste(current(), inCheckPanel(event));
  act(load, { [name]: pasting });
  showReply(name);
});

for (const name of BOX_NAMES) {
  part(name).addEventListener("input", (event) => {
    const inputType = event instanceof InputEvent ? event.inputType : "";
    if (inputType === "insertFromPaste") act(afterPaste, name, field(name).value, pasting);
    else act(edit, name, field(name).value, inputType);
  });

  const picker = byId(`${name}-file`, HTMLInputElement);
  part(`${name}-pick`).addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    if (picker.files?.length) await openFile(picker.files[0], name);
    picker.value = "";
  });
}

document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.dataset.dropping = boxUnder(event);
});
document.addEventListener("dragleave", () => delete document.body.dataset.dropping);
document.addEventListener("drop", (event) => {
  delete document.body.dataset.dropping;
  const files = event.dataTransfer?.files;
  if (!files?.length) return;
  event.preventDefault();
  const name = boxUnder(event);
  if (files.length === 1) void openFile(files[0], name);
  else act(refuseFile, name, `${files.length} files were dropped together, so none was opened. Drop one at a time.`);
});
