/** Moments with their tables, in one field. */
export const MOMENTS_PAGE = { usual: 1, most: 50 };
/** Moments whose lines are read, in one field. */
export const LINES_PAGE = { usual: 100, most: 500 };
