import { useEffect } from 'react';
import { createStore } from '../base/store';

/** Browsers keep a page silent until it is tapped, and a phone may silence it again. */
export const audible = createStore(false);

let audio: AudioContext | undefined;

/** Asks for sound. Without a tap, only a browser that was set up to allow it says yes. */
export function unlock() {
  audio ??= new AudioContext();
  const report = () => audible.set(audio?.state === 'running');
  audio.onstatechange = report;
  audio.resume().then(report, report);
}

/** Lets any tap or key turn the sound on. */
export function useUnlockedByTap() {
  useEffect(() => {
    const gestures = ['click', 'keydown'];
    for (const gesture of gestures) document.addEventListener(gesture, unlock);
    return () => {
      for (const gesture of gestures) document.removeEventListener(gesture, unlock);
    };
  }, []);
}

function strike(context: AudioContext, frequency: number, at: number) {
  const tone = new OscillatorNode(context, { type: 'triangle', frequency });
  const volume = new GainNode(context);
  volume.gain.setValueAtTime(0.6, at);
  volume.gain.exponentialRampToValueAtTime(0.001, at + 0.7);
  tone.connect(volume).connect(context.destination);
  tone.start(at);
  tone.stop(at + 0.7);
}

/** Plays notes, given in hertz, one after another, if the browser allows it. */
export function chime(notes: number[], beatSeconds: number) {
  if (audio?.state !== 'running') return;
  for (const [beat, frequency] of notes.entries())
    strike(audio, frequency, audio.currentTime + beat * beatSeconds);
}
