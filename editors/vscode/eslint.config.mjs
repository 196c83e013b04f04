import typescript from "typescript-eslint";

export default [
  { ignores: ["dist/", "eslint.config.mjs"] },
  ...typescript.configs.strictTypeChecked,
  ...typescript.configs.stylisticTypeChecked,
  { languageOptions: { parserOptions: { projectService: true } } },
];
