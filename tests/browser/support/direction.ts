// What the scenes of a tournament's clock, prizes and displays share.
import type { formats } from '@api';
import type { Page } from 'playwright-core';

export const shortBlinds = {
  steps: [
    { minutes: 20, is_break: false, small_blind: 100, big_blind: 200, ante: null },
    { minutes: 10, is_break: true, small_blind: null, big_blind: null, ante: null },
    { minutes: 30, is_break: false, small_blind: 200, big_blind: 400, ante: 400 },
  ],
} satisfies formats.Blinds;

/** Notes the pitches that a page plays from now on. */
export async function listenForNotes(page: Page) {
  await page.evaluate(`{
    window.notes = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      notes.push(this.frequency.value);
      start.call(this, at);
    };
  }`);
  return () => page.evaluate<number[]>('notes.splice(0)');
}
