import type { NextConfig } from "next";
import createNextIntlPlugin from "next-intl/plugin";

const config: NextConfig = {
  poweredByHeader: false,
  devIndicators: false,
  agentRules: false,
  // Otherwise a build looks up advisories and writes files into the checkout.
  experimental: { agentUpgrade: false },
  // `npm test` checks the types; doing it here too would only slow a host's first start.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: process.cwd() },
};

export default createNextIntlPlugin({
  requestConfig: "./app/_i18n/request.ts",
  // Parsing the messages during the build spares every browser the parser.
  experimental: { messages: { path: "./app/_messages", format: "json", locales: "infer", precompile: true } },
})(config);
