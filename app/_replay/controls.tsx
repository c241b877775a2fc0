import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { roundAfter, roundBefore } from "./rounds";
import { CopyMoment } from "./tools";
import { SPEEDS, type Transport } from "./use-transport";

const SHAPES = {
  previousRound: "M3 6h2v12H3zM13 6v12l-8-6zM21 6v12l-8-6z",
  previous: "M15 4l2 2-6 6 6 6-2 2-8-8z",
  play: "M8 4l12 8-12 8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  next: "M9 4L7 6l6 6-6 6 2 2 8-8z",
  nextRound: "M19 6h2v12h-2zM11 6v12l8-6zM3 6v12l8-6z",
};

interface KeyProps {
  does: keyof typeof SHAPES;
  keys: string;
  /** Unlike `disabled`, it keeps the keyboard's focus. */
  isSpent?: boolean;
  onPress: () => void;
}

function Key({ does, keys, isSpent, onPress }: KeyProps): ReactElement {
  const label = useTranslations("replay")(does);
  return (
    <button
      type="button"
      className="replay-key"
      data-does={does}
      title={label}
      aria-label={label}
      aria-keyshortcuts={keys}
      aria-disabled={isSpent || undefined}
      onClick={onPress}
    >
      <svg aria-hidden="true" viewBox="0 0 24 24" className="size-6 fill-current">
        <path d={SHAPES[does]} />
      </svg>
    </button>
  );
}

export function Controls({ transport, path }: { transport: Transport; path: string }): ReactElement {
  const t = useTranslations("replay");
  const { at, length, rounds, isPlaying, speed, goTo, toggle, setSpeed } = transport;
  const [isFirst, isLast] = [at === 1, at === length];
  return (
    <div className="replay-keys">
      <button
        type="button"
        className="replay-key font-semibold text-sm tabular-nums"
        title={t("speed", { speed })}
        aria-label={t("speed", { speed })}
        onClick={() => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] ?? speed)}
      >
        {t("times", { speed })}
      </button>
      <Key
        does="previousRound"
        keys="Shift+ArrowLeft"
        isSpent={isFirst}
        onPress={() => goTo(roundBefore(rounds, at))}
      />
      <Key does="previous" keys="ArrowLeft" isSpent={isFirst} onPress={() => goTo(at - 1)} />
      <Key does={isPlaying ? "pause" : "play"} keys="Space" onPress={toggle} />
      <Key does="next" keys="ArrowRight" isSpent={isLast} onPress={() => goTo(at + 1)} />
      <Key
        does="nextRound"
        keys="Shift+ArrowRight"
        isSpent={isLast}
        onPress={() => goTo(roundAfter(rounds, at, length))}
      />
      <CopyMoment path={path} />
    </div>
  );
}
