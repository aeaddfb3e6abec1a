/** From the top down. A folder imports only itself and the rows below its own. */
const ROWS = [
  ["action", "cli"],
  ["run", "verify", "setup"],
  ["diagnose", "apply"],
  ["gate"],
  ["tools", "report"],
  ["sources", "audit", "incident", "runbooks"],
  ["policy", "text", "github"],
  ["core"],
];

const within = (folders) => `^src/(${folders.join("|")})/`;

const rules = [
  { name: "no-cycle", from: {}, to: { circular: true } },
  ...ROWS.map((row, index) => ({
    name: "only-downward",
    from: { path: within(row) },
    to: { path: within(ROWS.slice(0, index + 1).flat()), pathNot: "^src/$1/" },
  })),
  {
    name: "action-runs-no-command",
    from: { path: "^src/action/" },
    to: { path: "^src/apply/command\\.ts$", reachable: true },
  },
  { name: "diagnose-cannot-apply", from: { path: "^src/diagnose/" }, to: { path: "^src/apply/", reachable: true } },
  // These two close the ways around the rules above.
  {
    name: "no-unlisted-folder",
    from: {},
    to: { path: "\\.[cm]?[jt]s$", pathNot: [within(ROWS.flat()), "node_modules/"] },
  },
  { name: "no-unresolved", from: {}, to: { path: "^\\.", couldNotResolve: true } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  // TypeScript 7 has no compiler API, so swc reads the source.
  options: { parser: "swc", doNotFollow: { path: ["node_modules/", "\\.md$"] } },
};
