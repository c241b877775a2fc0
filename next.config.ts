import type { NextConfig } from "next";
import createNextIntlPlugin from "next-intl/plugin";

const config: NextConfig = {
  poweredByHeader: false,
  // No page resizes a picture, so the route that would is closed.
  images: { unoptimized: true },
  devIndicators: false,
  agentRules: false,
  // Otherwise a build looks up advisories and writes files into the checkout.
  experimental: { agentUpgrade: false },
  // `npm test` checks the types; doing it here too would only slow a host's first start.
  typescript: { ignoreBuildErrors: true },
  // Chat apps read a preview from the <head> alone, and Next knows only some of their crawlers.
  htmlLimitedBots: /./,
  headers: async () => [
    {
      source: "/watch/:path*",
      headers: [
        { key: "Referrer-Policy", value: "no-referrer" },
        { key: "X-Robots-Tag", value: "noindex, nofollow" },
      ],
    },
    // These addresses hold a token.
    { source: "/(continue|reset-password)/:token", headers: [{ key: "Referrer-Policy", value: "strict-origin" }] },
  ],
  turbopack: { root: process.cwd() },
};

export default createNextIntlPlugin({
  requestConfig: "./app/_i18n/request.ts",
  // Parsing the messages during the build spares every browser the parser.
  experimental: { messages: { path: "./app/_messages", format: "json", locales: "infer", precompile: true } },
})(config);
