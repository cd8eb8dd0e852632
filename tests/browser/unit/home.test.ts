import assert from 'node:assert/strict';
import { test } from 'node:test';
import { axisTicks } from '../../../gateway/web/src/ui/axis';
import { usualAmounts } from '../../../gateway/web/src/areas/home/sheet/usualAmounts';

test('a chart’s axis is round, takes in zero, and is never flat', () => {
  assert.deepEqual(axisTicks([3000, -2000]), [-2000, 0, 2000, 4000]);
  assert.deepEqual(axisTicks([15000, 18000]), [0, 5000, 10000, 15000, 20000]);
  assert.deepEqual(axisTicks([0]), [0, 1]);
});

test('the usual amount is the commonest, and then the latest', () => {
  const movements = [50, 20, 50, 10, 30, 40].map((amount) => ({ amount }));
  assert.deepEqual(usualAmounts(movements), [50, 40, 30, 10]);
});
