import type { takings } from '@api';
import { useContext } from 'react';
import { Link, useLocation, useSearch } from 'wouter';
import { withQuery } from '../../api/routes';
import { useFormat } from '../../format';
import { AsOf } from '../reports/AsClosed';
import type { Days } from '../reports/days';

/** Kept in the browser's history and out of the address, because a label can be someone's name. */
export interface Origin {
  label?: string;
  back: string;
}

interface Props {
  amount: number;
  measure: takings.Measure;
  of: Days & { key?: string | null; venue?: string | null };
  label?: string;
}

/** An amount that opens down to the events that made it. */
export function Total({ amount, measure, of: { from, to, key, venue }, label }: Props) {
  const [here] = useLocation();
  const as_of = useContext(AsOf);
  const origin: Origin = { label, back: `${here}?${useSearch()}` };
  return (
    <Link
      className="opens"
      href={withQuery('/reports/sources', { measure, from, to, key, venue, as_of })}
      state={origin}
    >
      {useFormat().money(amount)}
    </Link>
  );
}
