import { moneyIn, type Currency } from './money';

// ISO 4217's exponents, as the server has them. A browser's own differ, as for IQD and HUF.
const whole = 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF CHIPS'.split(' ');
const thousandths = 'BHD IQD JOD KWD LYD OMR TND'.split(' ');

const exponentOf = (code: string) =>
  whole.includes(code) ? 0 : thousandths.includes(code) ? 3 : 2;

export type Amounts = Pick<ReturnType<typeof moneyIn>, 'money' | 'signed' | 'brief'>;

/** By its code, since many currencies share a symbol. */
function foreign(locale: string, code: string | null): Amounts {
  // `Intl` takes only codes of three letters, so one that is kept for tests stands in.
  const standIn = { currency: 'XTS', exponent: code ? exponentOf(code) : 0 };
  const { money, signed, brief } = moneyIn(locale, standIn, 'code');
  const coded = (write: Amounts['money']) => (amount: number) =>
    code ? write(amount).replace('XTS', code) : write(amount).replace(/\s?XTS\s?/, '');
  return { money: coded(money), signed: coded(signed), brief: coded(brief) };
}

/** Writes amounts of any ISO currency, PLAY or CHIPS. Those of no currency are bare minor units. */
export function currenciesIn(locale: string, own: Currency) {
  const known = new Map<string | null, Amounts>([[own.currency, moneyIn(locale, own)]]);
  return (code: string | null): Amounts => {
    const amounts = known.get(code) ?? foreign(locale, code);
    known.set(code, amounts);
    return amounts;
  };
}
