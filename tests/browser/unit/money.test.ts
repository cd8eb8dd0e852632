import assert from 'node:assert/strict';
import { test } from 'node:test';
import { currenciesIn } from '../../../gateway/web/src/format/currencies';
import { moneyIn } from '../../../gateway/web/src/format/money';

const euros = moneyIn('en-GB', { currency: 'EUR', exponent: 2 });
const reais = moneyIn('pt-BR', { currency: 'BRL', exponent: 2 });
const yen = moneyIn('en-GB', { currency: 'JPY', exponent: 0 });
const dinars = moneyIn('en-GB', { currency: 'KWD', exponent: 3 });

test('either decimal mark is taken in any locale', () => {
  const typed = {
    '12,50': 1250,
    '12.50': 1250,
    '12.5': 1250,
    '12': 1200,
    '12,': 1200,
    ',5': 50,
    '0': 0,
    '1.15': 115,
    ' 1 234,56 ': 123456,
    '1.234,56': 123456,
    '1,234.56': 123456,
    '1.234.567': 123456700,
    '100000000000': 10 ** 13,
  };
  for (const [text, amount] of Object.entries(typed)) {
    assert.equal(euros.parse(text), amount, text);
    assert.equal(reais.parse(text), amount, text);
  }
});

test('what is not one clear amount is not guessed at', () => {
  const typed = ['', '.', '-5', '1e3', '0x10', 'ten', '1,2,3', '12.5.0', '0,125', '1,234,56'];
  for (const text of [...typed, '1.2345', '100000000000.01', '9'.repeat(400)]) {
    assert.equal(euros.parse(text), null, text);
  }
});

test('a lone mark before three digits means what it means in the locale', () => {
  assert.deepEqual([euros.parse('1,250'), euros.parse('1.250')], [125000, null]);
  assert.deepEqual([reais.parse('1.250'), reais.parse('1,250')], [125000, null]);
  assert.deepEqual([yen.parse('1,250'), yen.parse('12.5')], [1250, null]);
  assert.deepEqual([dinars.parse('1.250'), dinars.parse('1,250')], [1250, null]);
});

test('amounts are written exactly, in the currency’s own exponent', () => {
  assert.equal(euros.money(5), '€0.05');
  assert.equal(euros.money(-5), '−€0.05');
  assert.equal(euros.money(Number.MAX_SAFE_INTEGER), '€90,071,992,547,409.91');
  assert.equal(reais.money(123456), 'R$\u00a01.234,56');
  assert.equal(yen.money(1250), '¥1,250');
  assert.equal(dinars.money(1250), 'KWD\u00a01.250');
  assert.deepEqual([5, 0, -5].map(euros.signed), ['+€0.05', '€0.00', '−€0.05']);
  assert.deepEqual([5000, 5050].map(euros.brief), ['€50', '€50.50']);
});

test('an amount put in a field, or pasted from the screen, reads back the same', () => {
  for (const format of [euros, reais, yen, dinars]) {
    for (const amount of [0, 1, 29, 100, 1000, 1250, 123456, 1234567, 10 ** 13]) {
      assert.equal(format.parse(format.typed(amount)), amount);
      assert.equal(format.parse(format.money(amount)), amount);
    }
  }
});

test('another currency has its own exponent, and goes by its code', () => {
  const inCurrency = currenciesIn('en-GB', { currency: 'USD', exponent: 2 });
  const codes = ['USD', 'CAD', 'JPY', 'IQD', 'HUF', 'PLAY', 'CHIPS', null];
  assert.deepEqual(
    codes.map((code) => inCurrency(code).money(-1250).replace(/\s/g, ' ')),
    [
      '−$12.50',
      '−CAD 12.50',
      '−JPY 1,250',
      '−IQD 1.250',
      '−HUF 12.50',
      '−PLAY 12.50',
      '−CHIPS 1,250',
      '−1,250',
    ],
  );
});
