/** `npm run test:soak` sets this. */
export const isSoak = process.env.TEST_SOAK === "on";
