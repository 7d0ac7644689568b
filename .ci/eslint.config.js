import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ["src/main/**"],
    rules: {
      "no-restricted-syntax": ["error", {
        selector: "ImportDefaultSpecifier, ImportNamespaceSpecifier, ImportExpression,"
          + " ExportNamedDeclaration[source], ExportAllDeclaration",
        message: "StaticFiles joins the modules into one, and knows only plain named imports.",
      }],
    },
  },
];
