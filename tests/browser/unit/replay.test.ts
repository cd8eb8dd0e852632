import type { audit } from '@api';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { asOf } from '../../../gateway/web/src/api/past';
import { indexAt, pinsOf } from '../../../gateway/web/src/areas/replay/moments';

const night = (...marks: audit.Mark[][]) =>
  marks.map((marks, index) => ({ position: 10 * (index + 1), at: '', recorded_at: '', marks }));

test('a position stands for the first moment that includes it', () => {
  const moments = night([], [], []);
  const found = [0, 10, 11, 20, 99].map((position) => indexAt(moments, position));
  assert.deepEqual(found, [0, 0, 1, 1, 2]);
});

test('a stretch of the night has one pin of each kind, one above the other', () => {
  assert.deepEqual(pinsOf(night(['refund'], ['refund', 'void'], [], ['refund']), 2), [
    { index: 0, mark: 'refund', tier: 0 },
    { index: 1, mark: 'void', tier: 1 },
    { index: 3, mark: 'refund', tier: 0 },
  ]);
});

test('in the past a projection is read as of the moment, and the log stops there', () => {
  const past = { position: 40, now: 0 };
  assert.deepEqual(asOf(past, 'GET /api/v1/drawers', {}), { as_of: 40 });
  assert.deepEqual(asOf(past, 'GET /api/v1/events', {}), { before: 41 });
  assert.deepEqual(asOf(past, 'GET /api/v1/events', { before: 7 }), { before: 7 });
  assert.deepEqual(asOf(past, 'GET /api/v1/events', { before: 90 }), { before: 41 });
});
