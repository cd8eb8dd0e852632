import assert from 'node:assert/strict';
import { test } from 'node:test';
import { usualBuyIns } from '../../../gateway/web/src/areas/floor/tables';
import { countdown, duration, elapsed } from '../../../gateway/web/src/format/duration';

test('the usual buy-ins run from the least to the most, each once', () => {
  const usual = (min_buyin: number, max_buyin: number | null, big_blind = 2) =>
    usualBuyIns({ min_buyin, max_buyin, big_blind });
  assert.deepEqual(usual(100, 1000), [100, 200, 300, 1000]);
  assert.deepEqual(usual(100, 200), [100, 200]);
  assert.deepEqual(usual(100, 100), [100]);
  assert.deepEqual(usual(100, null), [100, 200, 300]);
  assert.deepEqual(usual(0, null, 5), [250, 500, 750]);
  assert.deepEqual(usual(0, null, 0), []);
});

test('a countdown reaches zero at its deadline, and stays there', () => {
  const deadline = '2026-03-06T20:05:00Z';
  const left = (ms: number) => countdown(deadline, Date.parse(deadline) - ms);
  assert.deepEqual([300_000, 61_000, 1, 0, -5000].map(left), [
    '5:00',
    '1:01',
    '0:01',
    '0:00',
    '0:00',
  ]);
});

test('durations are whole minutes, and never negative', () => {
  assert.deepEqual([59, 60, 125].map(duration), ['59 min', '1 h 00', '2 h 05']);
  assert.equal(elapsed('2026-03-06T20:05:00Z', Date.parse('2026-03-06T20:00:00Z')), '0 min');
});
