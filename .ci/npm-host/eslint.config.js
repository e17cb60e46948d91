import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
  { ignores: ["out/"] },
  js.configs.recommended,
  ...typescript.configs.strict,
  // tsc finds undefined names, and knows those of the browser and of Node.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
  // A guide names a value to say what it is.
  { files: ["guide.ts"], rules: { "@typescript-eslint/no-unused-vars": "off" } },
];
