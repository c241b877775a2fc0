import { readStored, store } from "./stored";

export const SOUND_KEY = "sound";
const LAST_CHIME_KEY = "lastChime";
/** Long enough for what one tab stores to reach the others. */
const SETTLE_MS = 300;
const NOTES_HZ = [659.25, 987.77];

let audio: AudioContext | undefined;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** A page may make sound only once it has been touched, so call this from a tap or a key. */
export function wakeSound(): AudioContext {
  audio ??= new AudioContext();
  void audio.resume();
  return audio;
}

export function chime(context = wakeSound()): void {
  for (const [at, frequency] of NOTES_HZ.entries()) {
    const start = context.currentTime + at * 0.13;
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.2, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.7);
    const note = new OscillatorNode(context, { frequency });
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 0.7);
  }
}

/** Every tab hears of an arrival. Of those that may make sound, the first to claim it chimes. */
export async function chimeOnce(arrival: string): Promise<void> {
  if (!readStored(SOUND_KEY) || audio?.state !== "running") return;
  async function claim(): Promise<void> {
    if (readStored(LAST_CHIME_KEY) === arrival) return;
    store(LAST_CHIME_KEY, arrival);
    chime(audio);
    await pause(SETTLE_MS);
  }
  // Plain HTTP has no locks, so there the tabs try at different times.
  await (navigator.locks?.request(LAST_CHIME_KEY, claim) ?? pause(Math.random() * 3 * SETTLE_MS).then(claim));
}
