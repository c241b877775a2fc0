import jsQR from "jsqr";
import type { Page } from "playwright/test";

/** What a camera would read from the QR code on the screen. Like many, it does not try the code in reverse. */
export async function scan(page: Page): Promise<string | undefined> {
  const picture = await page.getByRole("img", { name: "QR code" }).screenshot({ scale: "css" });
  const { grey, width, height } = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d")!;
    canvas.drawImage(image, 0, 0);
    const green = canvas.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 1);
    return { grey: Array.from(green, (value) => String.fromCharCode(value)).join(""), width, height };
  }, picture.toString("base64"));
  const pixels = Uint8ClampedArray.from({ length: grey.length * 4 }, (_, at) => grey.charCodeAt(at >> 2));
  return jsQR(pixels, width, height, { inversionAttempts: "dontInvert" })?.data;
}
