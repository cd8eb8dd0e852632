import type { hall } from '@api';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findByName } from '../../../gateway/web/src/areas/hall/grid/findByName';
import { chargeOf } from '../../../gateway/web/src/areas/hall/meter';
import { namesFrom, parseAdjust } from '../../../gateway/web/src/areas/hall/setup/drafts';

test('a charge runs on only while the server says that it is rising', () => {
  const after = (played: number, is_rising: boolean) => {
    const session = { hourly_rate: 7200, charge: 1200, played_seconds: 600, is_rising };
    return chargeOf(session as hall.SessionView, { played, left: null, paused: false });
  };
  assert.equal(after(630, true), 1260);
  assert.equal(after(630, false), 1200);
});

test('a table is found by its whole name, then its number, then its start', () => {
  const names = ['Pool 10', 'Pool 1', 'Snooker 07', '10'];
  const found = ['pool1', '10', '7', 'sn', 'z'].map((typed) => findByName(names, typed));
  assert.deepEqual(found, [1, 3, 2, 2, -1]);
});

test('a run of tables counts on from the first name', () => {
  assert.deepEqual(namesFrom('P09', 2), ['P09', 'P10']);
  assert.deepEqual(namesFrom('Pool', 2), ['Pool 1', 'Pool 2']);
  assert.deepEqual(namesFrom('Match table', 1), ['Match table']);
});

test('a band may more than double a price, and take off no more than all of it', () => {
  const typed = ['25', '+150 %', '-12,5', '-100', '-101', '', 'half'];
  assert.deepEqual(typed.map(parseAdjust), [0.25, 1.5, -0.125, -1, null, null, null]);
});
