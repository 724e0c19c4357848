// For the phone page and its tests. It imports nothing, so that ESLint can run through npx without a package.json.

const BROWSER = `AbortController AudioContext Blob GainNode MediaStream Node OscillatorNode TextDecoder TextEncoder URL addEventListener
  clearTimeout crypto document fetch getComputedStyle history localStorage location navigator performance
  requestAnimationFrame setInterval setTimeout window`;
const TESTS = "Buffer Crypto Event Navigator console dispatchEvent innerHeight innerWidth";
const ERRORS = `array-callback-return eqeqeq getter-return no-cond-assign no-const-assign no-constant-binary-expression
  no-constant-condition no-dupe-class-members no-dupe-else-if no-dupe-keys no-duplicate-imports no-empty no-eval
  no-fallthrough no-implied-eval no-import-assign no-new-func no-redeclare no-self-assign no-self-compare no-shadow no-undef
  no-unreachable no-unsafe-negation no-unsafe-optional-chaining no-unused-vars no-useless-escape no-var prefer-const
  use-isnan valid-typeof`;
const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML", "write"];

const each = (names, value) => Object.fromEntries(names.split(/\s+/).map((name) => [name, value]));

export default [
  { ignores: [".*/", "build/", "dist/", "shared/"] },
  {
    languageOptions: { ecmaVersion: 2021, sourceType: "module", globals: each(BROWSER, "readonly") },
    rules: {
      ...each(ERRORS, "error"),
      "no-restricted-properties": ["error", ...MARKUP.map((property) => ({ property, message: "Names stay text." }))],
    },
  },
  { files: ["tests/**"], languageOptions: { globals: each(TESTS, "readonly") } },
];
