const tests = ["\\.test\\.tsx?$", "(^|/)testing/", "^e2e/"];
const packages = "(^|/)node_modules/";

/**
 * A rule that keeps a folder's source to itself and the other folders named.
 * @param {string} folder
 * @param {string[]} others
 */
function importsOnly(folder, others) {
  const allowed = [folder, ...others];
  return {
    name: `${folder}-imports-only-${allowed.join("-")}`,
    from: { path: `^${folder}/`, pathNot: tests },
    to: {
      path: "/",
      pathNot: [`^(${allowed.join("|")})/`, packages],
      dependencyTypesNot: ["core"],
      couldNotResolve: false,
    },
  };
}

const rules = [
  importsOnly("rules", []),
  importsOnly("db", ["rules"]),
  importsOnly("server", ["db", "rules"]),
  importsOnly("app", ["rules"]),
  importsOnly("tools", ["rules", "server"]),
  importsOnly("bench", ["app", "db", "rules", "server", "tools"]),
  {
    name: "tools-take-only-the-set-reader-from-server",
    from: { path: "^tools/", pathNot: tests },
    to: { path: "^server/", pathNot: "^server/sets/read\\.ts$" },
  },
  {
    name: "rules-use-no-node-built-in",
    from: { path: "^rules/", pathNot: tests },
    to: { dependencyTypes: ["core"] },
  },
  {
    name: "only-types-and-odds-from-rules",
    from: { path: "^(app|db)/", pathNot: tests },
    to: { path: "^rules/", pathNot: "^rules/odds(\\.ts$|/)", dependencyTypesNot: ["type-only"] },
  },
  {
    name: "app-uses-no-database",
    from: { path: "^app/" },
    to: { path: `${packages}(pg|pg-[^/]+|@types/pg|drizzle-[^/]+|@electric-sql)/` },
  },
  {
    name: "no-runtime-cycle",
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
  },
  {
    name: "source-imports-no-test-code",
    from: { pathNot: tests },
    to: { path: tests, pathNot: packages },
  },
  {
    name: "every-import-resolves",
    from: {},
    to: { couldNotResolve: true },
  },
];

module.exports = {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    doNotFollow: { path: packages },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
      mainFields: ["module", "main", "types"],
    },
  },
};
