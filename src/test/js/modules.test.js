// StaticFiles joins the modules into one script by dropping their imports. These rules make that safe.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

const folder = new URL("../../main/resources/web/", import.meta.url);
const source = readdirSync(folder)
  .filter((name) => name.endsWith(".js"))
  .map((name) => readFileSync(new URL(name, folder), "utf8"))
  .join("");

test("no two modules declare the same name", () => {
  const names = Array.from(source.matchAll(/^(?:export )?(?:async )?(?:const|let|function|class) (\w+)/gm), ([, name]) => name);
  assert.ok(names.includes("draw"));
  assert.deepEqual(names.filter((name, i) => names.indexOf(name) !== i), []);
});

test("modules import from each other by plain names only", () => {
  const imports = source.match(/^import [^;]*;/gm) ?? assert.fail("expected imports");
  for (const line of imports) assert.match(line, /^import (\{(?![^}]* as )[^}]*\} from )?"\.\/\w+\.js";$/);
});
