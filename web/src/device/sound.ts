import { signal } from "@preact/signals";
import { recall, remember } from "./storage";

export const muted = signal(recall<boolean>("muted") ?? false);

export function setMuted(value: boolean): void {
  muted.value = value;
  remember("muted", value);
}

/** Seconds a note, the notes in semitones above middle C, and a vibration pattern. */
const CUES = {
  tick: [0.04, [19], []],
  turn: [0.1, [7, 12], [40]],
  sweep: [0.09, [-12, -10, -8, -7, -5, -3, -1, 0, 2], []],
  miss: [0.2, [-2, -3, -7], [160]],
  score: [0.1, [4, 7, 12], [40, 40, 40]],
  bullseye: [0.08, [0, 4, 7, 12, 16, 19, 24], [50, 30, 50, 30, 200]],
  catchUp: [0.09, [7, 12, 7, 12, 19], [30, 30, 30, 30, 30]],
  suddenDeath: [0.24, [-12, -11, -12, -11], [120, 120, 120]],
  win: [0.13, [0, 4, 7, 12, 7, 12, 16, 24], [80, 40, 80, 40, 300]],
} satisfies Record<string, [number, number[], number[]]>;

export type Cue = keyof typeof CUES;

let audio: AudioContext | undefined;

// Browsers allow sound only after a gesture, and suspend it when a phone sleeps.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    audio ??= new AudioContext();
    if (audio.state !== "running") void audio.resume();
  });
}

export function play(cue: Cue): void {
  if (muted.value || !audio) return;
  const [beat, notes, buzz] = CUES[cue];
  if (buzz.length) navigator.vibrate?.(buzz);
  for (const [i, note] of notes.entries()) {
    const start = audio.currentTime + i * beat;
    const end = start + beat * 2.5;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 261.6 * 2 ** (note / 12) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
