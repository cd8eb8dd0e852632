import assert from 'node:assert/strict';
import { test } from 'node:test';
import { instantOf, timeIn } from '../../../gateway/web/src/format/time';

test('times follow the venue’s clock, and days follow no clock', () => {
  const format = timeIn('en-GB', 'America/Sao_Paulo');
  assert.equal(format.time('2026-03-07T02:30:00Z'), '23:30');
  assert.equal(format.day('2026-03-06'), '6 Mar 2026');
});

test('a wall clock is placed on either side of a change of offset', () => {
  const inNewYork = (wallClock: string) => instantOf(wallClock, 'America/New_York')?.toISOString();
  assert.equal(inNewYork('2026-03-08T01:30'), '2026-03-08T06:30:00.000Z');
  assert.equal(inNewYork('2026-03-08T03:30'), '2026-03-08T07:30:00.000Z');
  assert.equal(inNewYork('2026-13-01T00:00'), undefined);
  assert.equal(inNewYork(''), undefined);
});
