import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  firstLevel,
  levelAfter,
  timetable,
  usualBreak,
  withSmallBlind,
} from '../../../gateway/web/src/areas/formats/parts/blinds/steps';
import { faultOf, unshared } from '../../../gateway/web/src/areas/formats/parts/prizes/brackets';

const bands = (...shares: number[]) => shares.map((share) => ({ places: 1, share }));

test('shares are summed exactly, and compared place by place', () => {
  assert.equal(faultOf(bands(0.7, 0.2, 0.1)), null);
  assert.equal(unshared(bands(0.333333, 0.333333, 0.333333)), 0.000001);
  assert.equal(faultOf(bands(0.5, 0.3)), 'short');
  assert.equal(faultOf(bands(0.8, 0.3)), 'over');
  assert.equal(faultOf(bands(1, 0)), 'unpaid');
  assert.equal(faultOf(bands(0.4, 0.6)), 'outOfOrder');
  assert.equal(faultOf([...bands(0.4), { places: 2, share: 0.6 }]), null);
});

test('added levels climb by round numbers, past any break', () => {
  const steps = [firstLevel, usualBreak];
  while (steps.length < 9) steps.push(levelAfter(steps));
  assert.deepEqual(
    steps.map((step) => step.small_blind),
    [100, null, 150, 200, 300, 400, 600, 800, 1500],
  );
  assert.deepEqual(
    timetable(steps.slice(0, 3)).map(({ level, begins }) => [level, begins]),
    [
      [1, 0],
      [1, 20],
      [2, 30],
    ],
  );
});

test('a big blind and its ante follow the small blind, unless they were set apart', () => {
  const retyped = (big_blind: number, ante: number) => {
    const step = withSmallBlind(withSmallBlind({ ...firstLevel, big_blind, ante }, null), 25);
    return [step.small_blind, step.big_blind, step.ante];
  };
  assert.deepEqual(retyped(200, 200), [25, 50, 50]);
  assert.deepEqual(retyped(200, 10), [25, 50, 10]);
  assert.deepEqual(retyped(100, 100), [25, 100, 100]);
});
