// .ci/run copies this and the sources to the folder where it installs the linters.
import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { console: "readonly" } } },
  { files: ["**/*.ts"], languageOptions: { parser: typescript.parser } },
];
