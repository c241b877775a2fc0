import { dirname } from "node:path";
import { animaTable } from "../server/cli/testing/command";
import { freePort } from "../tools/postgres/cluster";
import { joinByApi } from "./support/api";
import { expect, test } from "./support/fixtures";
import { NGINX, startNginx } from "./support/nginx";
import { createGame, startGame } from "./support/pages";
import { promptOf, takeTurn } from "./table-player";

if (NGINX) {
  test("deploy/nginx.conf carries a game over HTTPS past a node that is down, and the doctor agrees", async ({
    site,
    newPlayer,
    apiPlayer,
  }) => {
    const nginx = await startNginx([`http://127.0.0.1:${await freePort()}`, site.url]);
    try {
      await site.restart({ PUBLIC_URL: nginx.url, TRUST_PROXY: "loopback", NODE_EXTRA_CA_CERTS: nginx.certificate });
      const { page } = await newPlayer("Ana", { baseURL: nginx.url, ignoreHTTPSErrors: true });
      const response = await page.goto(`${nginx.plainUrl}/settings`);
      await expect(page).toHaveURL("/settings");
      expect(await response.headerValue("strict-transport-security")).toContain("max-age");
      expect(await page.context().cookies()).toContainEqual(
        expect.objectContaining({ name: "next-auth.session-token", secure: true }),
      );

      const { link } = await createGame(page, { seats: 2 });
      expect(link).toContain(nginx.url);
      // The lobby hears of this through its socket.
      await joinByApi(await apiPlayer("Bo"), link);
      await startGame(page);
      await expect(promptOf(page)).toBeVisible();
      expect(await takeTurn(page)).toBe("KEEP_CHARACTER");

      expect(await animaTable(["doctor"], { DATA_DIR: dirname(site.setsFolder) })).toMatchObject({
        status: 0,
        stdout: expect.stringMatching(/ok +Address.*ok +HTTPS.*ok +Proxy.*ok +WebSocket/s),
      });
    } finally {
      await nginx.stop();
      await site.restart();
    }
  });
}
