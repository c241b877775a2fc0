// `npm run picture`: the picture that chat apps show under an invite link. It has no words to translate.
import { test } from "../support/fixtures";

const icon = (name: string, style: string) =>
  `<span class="icon" style="mask-image:url(/icons/${name}.svg);${style}"></span>`;

const card = ([name, hue], at: number) => `
  <div style="position:absolute;left:492px;top:232px;width:216px;height:304px;padding:9px;border-radius:18px;
    background:var(--color-card-face);box-shadow:0 14px 36px #000b;transform-origin:50% 330%;
    rotate:${(at - 2) * 10.5}deg;z-index:${3 - Math.abs(at - 2)}">
    <div class="night-scene" style="--hue:${hue};height:100%;border-radius:11px">
      ${icon(name, "width:186px;height:186px;margin-bottom:14px")}
    </div>
  </div>`;

const CARDS = [
  ["lighthouse", 200],
  ["castle-ruins", 150],
  ["hooded-figure", 36],
  ["sea-dragon", 8],
  ["magic-portal", 290],
];

// Some apps crop it to the square in the middle, so the name fits there.
const PICTURE = `
  <div class="night-scene" style="--hue:240;position:relative;width:1200px;height:630px">
    <h1 style="position:absolute;inset:66px 0 auto;text-align:center;font:700 80px Cinzel;color:#f6e7c1;
      text-shadow:0 4px 24px #000a">Anima Table</h1>
    ${CARDS.map(card).join("")}
  </div>`;

test("the invite's card", async ({ newVisitor }) => {
  const page = await newVisitor({ viewport: { width: 1200, height: 630 } });
  await page.goto("/sign-in", { waitUntil: "networkidle" });
  const styles = await page.locator("link[rel=stylesheet]").evaluateAll((links) => links.map((link) => link.outerHTML));
  await page.route("/card", (route) => route.fulfill({ contentType: "text/html", body: styles.join("") + PICTURE }));
  await page.goto("/card", { waitUntil: "networkidle" });
  await page.screenshot({ path: "public/invite-card.jpg", quality: 88 });
});
