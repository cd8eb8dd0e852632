import type { Refused } from '@api';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RefusedError } from '../../../gateway/web/src/api/failures';
import { localeFor } from '../../../gateway/web/src/format/locale';
import { moneyIn } from '../../../gateway/web/src/format/money';
import { parsePercent } from '../../../gateway/web/src/format/number';
import { timeIn } from '../../../gateway/web/src/format/time';
import { text as english } from '../../../gateway/web/src/text/en';
import { explain } from '../../../gateway/web/src/text/explain';
import { text as chinese } from '../../../gateway/web/src/text/zh';

const euros = moneyIn('en-GB', { currency: 'EUR', exponent: 2 });
const yuan = moneyIn('zh-CN', { currency: 'CNY', exponent: 2 });
const ringgit = moneyIn('ms-MY', { currency: 'MYR', exponent: 2 });

const refused = (code: Refused['code'], details: Partial<Refused['details']>) =>
  new RefusedError({ code, message: '', details } as Refused);

test('a refusal at the till says why from its field, and a limit is money only if it is one', () => {
  const said = [
    refused('overpayment', { field: 'amount', limit: 1250 }),
    refused('split_does_not_add_up', { field: 'amounts', limit: 4000 }),
    refused('exceeds_refundable', { field: 'amount', limit: 0 }),
    refused('exceeds_refundable', { field: 'quantity', limit: 2 }),
    refused('insufficient_funds', { field: 'points', limit: 150 }),
    refused('coupon_not_applicable', { field: 'min_spend', limit: 2000 }),
    refused('coupon_not_applicable', { field: 'days' }),
    refused('not_found', { field: 'coupon' }),
    refused('forbidden', { field: 'Baize-Approval' }),
    refused('forbidden', {}),
  ].map((error) => explain(error, english, euros.money));

  assert.deepEqual(said, [
    'The amount due is €12.50, and only cash gives change.',
    'The parts must add up to €40.00.',
    'That is more than the €0.00 left to refund.',
    'That line has 2 left to refund.',
    'Not enough points: the wallet has 150.',
    'The coupon needs a spend of at least €20.00.',
    'The coupon is not for this day or time.',
    'There is no such coupon.',
    'This needs a manager’s approval.',
    'Your role does not allow this.',
  ]);
});

test('an amount is left out of a refusal while the currency is unknown', () => {
  const error = refused('insufficient_funds', { field: 'amount', limit: 500 });
  assert.equal(explain(error, english), 'The wallet does not hold that much.');
});

test('a Chinese refusal has Chinese punctuation', () => {
  const error = refused('invalid_request', { field: 'amount', cause: 'too_small', limit: 1 });
  assert.equal(explain(error, chinese, yuan.money), '输入无效。金额：至少 ¥0.01。');
});

test('full-width digits and marks are read, and nothing else becomes a digit', () => {
  const typed = [
    '１２．５０',
    '12。5',
    '１，２３４．５６',
    '￥８８',
    '\u3000５',
    '－５',
    '5²',
    '①',
  ];
  assert.deepEqual(typed.map(yuan.parse), [1250, 1250, 123456, 8800, 500, null, null, null]);
  assert.equal(parsePercent('４。５％'), 0.045);
});

test('money and days are written the Malaysian and the Chinese way', () => {
  assert.equal(ringgit.money(123456), 'RM\u00a01,234.56');
  assert.equal(ringgit.parse('RM 1,234.56'), 123456);
  assert.equal(yuan.money(-123456), '−¥1,234.56');
  assert.equal(timeIn('ms-MY', 'UTC').day('2026-08-31'), '31 Ogo 2026');
  assert.equal(timeIn('zh-CN', 'UTC').day('2026-08-31'), '2026年8月31日');
});

test('a reader’s region is kept unless it writes another script', () => {
  assert.equal(localeFor('es', ['en-US', 'es-MX']), 'es-MX');
  assert.equal(localeFor('zh-CN', ['zh-TW', 'zh-SG']), 'zh-SG');
  assert.equal(localeFor('zh-CN', ['zh-HK', 'en']), 'zh-CN');
});
