import base from "../../../vitest.config.ts";

export default {
  ...base,
  test: { ...base.test, include: ["server/released/testing/make.ts"], reporters: "verbose", testTimeout: 600_000 },
};
