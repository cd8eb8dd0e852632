import type { Refused } from '@api';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RefusedError } from '../../../gateway/web/src/api/failures';
import { presets } from '../../../gateway/web/src/areas/reports/days';
import { moneyIn } from '../../../gateway/web/src/format/money';
import { parsePercent } from '../../../gateway/web/src/format/number';
import { text } from '../../../gateway/web/src/text/en';
import { explain } from '../../../gateway/web/src/text/explain';

test('a percentage is typed with either decimal mark, and is exact', () => {
  const typed = ['5', '4,1', '2.5 %', '0.0001', '100', '100.1', '1.00001', '-1', ''];
  assert.deepEqual(
    typed.map((text) => parsePercent(text)),
    [0.05, 0.041, 0.025, 0.000001, 1, null, null, null, null],
  );
});

test('last month crosses a year, and knows a leap day', () => {
  assert.deepEqual(presets.lastMonth('2027-01-15'), { from: '2026-12-01', to: '2026-12-31' });
  assert.deepEqual(presets.lastMonth('2028-03-31'), { from: '2028-02-01', to: '2028-02-29' });
});

test('a refusal’s limit is money only where its field is', () => {
  const { money } = moneyIn('en-GB', { currency: 'EUR', exponent: 2 });
  const says = (code: Refused['code'], details: Partial<Refused['details']>) =>
    explain(new RefusedError({ code, message: '', details } as Refused), text, money);

  assert.match(
    says('buyin_out_of_range', { field: 'buyin', cause: 'too_large', limit: 30_000 }),
    /Buy-in: at most €300\.00\.$/,
  );
  assert.match(
    says('must_bring_back', { field: 'buyin', limit: 45_050 }),
    /Buy-in: at least €450\.50\.$/,
  );
  assert.match(
    says('invalid_request', { field: 'amount', cause: 'too_small', limit: 1 }),
    /Amount: at least €0\.01\.$/,
  );
  assert.match(
    says('invalid_request', { field: 'seat', cause: 'too_large', limit: 12 }),
    /Seat: at most 12\.$/,
  );
});
