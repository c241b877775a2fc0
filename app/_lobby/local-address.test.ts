import { expect, test } from "vitest";
import { isLocalAddress } from "./local-address";

test.each(["localhost:3000", "LOCALHOST", "anima.localhost", "127.0.0.1:3000", "127.8.0.2", "0.0.0.0:3000", "[::1]"])(
  "a friend cannot open %s",
  (host) => expect(isLocalAddress(`http://${host}/join/abc`)).toBe(true),
);

test.each(["192.168.1.20:3000", "anima.example.org", "localhost.example.org", "127.0.0.1.example.org", "den.local"])(
  "a friend may be able to open %s",
  (host) => expect(isLocalAddress(`http://${host}/join/abc`)).toBe(false),
);
