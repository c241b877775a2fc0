const BLANK = {
  isOrder: false,
  seat: null,
  otherSeats: [],
  card: null,
  fate: null,
  isCrisis: false,
  fight: null,
  check: null,
};

export const ME = 0;

export const line = (type, seat = null, facts = {}) => ({ ...BLANK, type, seat, ...facts });
export const fought = (seat, otherSeats = []) => line("fightDecided", seat, { otherSeats, fight: {} });
export const died = (seat) => line("characterFate", seat, { fate: "KILL" });

/** Numbers lines as a log does. */
export const logFrom = (first, lines) => lines.map((each, at) => ({ ...each, index: first + at }));

/** `count` rivals' moves. */
export const moves = (count) => Array.from({ length: count }, (_, n) => line("moved", 1 + (n % 3)));
