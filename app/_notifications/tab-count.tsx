import { type ReactNode, useEffect, useState } from "react";

const PLAIN_ICON = "/icon.svg";
const COUNT_PREFIX = /^\(\d+\) /;

async function drawIcon(count: number): Promise<string> {
  const image = Object.assign(new Image(), { src: "/icon-192.png" });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
  const pen = canvas.getContext("2d");
  if (!pen) return PLAIN_ICON;
  const colours = getComputedStyle(document.documentElement);
  pen.drawImage(image, 0, 0, 64, 64);
  pen.fillStyle = colours.getPropertyValue("--color-gold");
  pen.arc(42, 42, 22, 0, 2 * Math.PI);
  pen.fill();
  pen.fillStyle = colours.getPropertyValue("--color-on-gold");
  pen.font = "bold 38px sans-serif";
  pen.textAlign = "center";
  pen.fillText(count > 9 ? "9+" : String(count), 42, 55, 38);
  return canvas.toDataURL();
}

/** The tab's icon. The count goes on it, before the title, and on the installed app's icon. */
export function TabCount({ count }: { count: number | undefined }): ReactNode {
  const [drawn, setDrawn] = useState(PLAIN_ICON);

  useEffect(() => {
    const show = (): void => {
      const plain = document.title.replace(COUNT_PREFIX, "");
      const title = count && plain ? `(${count}) ${plain}` : plain;
      if (document.title !== title) document.title = title;
    };
    show();
    if (!count) return;
    // Each page brings its own title, whenever it has loaded, and not always in the head.
    const titles = new MutationObserver(show);
    titles.observe(document.documentElement, { childList: true, characterData: true, subtree: true });
    return () => titles.disconnect();
  }, [count]);

  useEffect(() => {
    if (count === undefined) return;
    let isCurrent = true;
    // Both are extras: the title has the count already.
    navigator.setAppBadge?.(count).catch(() => undefined);
    if (count > 0) {
      drawIcon(count).then(
        (icon) => isCurrent && setDrawn(icon),
        () => undefined,
      );
    }
    return () => {
      isCurrent = false;
    };
  }, [count]);

  const icon = count ? drawn : PLAIN_ICON;
  return <link key={icon} rel="icon" href={icon} />;
}
