import type { counter } from '@api';
import { Suspense, useMemo, useState } from 'react';
import { scope } from '../../../api/call';
import { RefusedError } from '../../../api/failures';
import { usePolled } from '../../../api/poll';
import { Frame } from '../../../app/Frame';
import { useStore } from '../../../base/store';
import { FormatContext, formatFor, useFormat } from '../../../format';
import { useLanguage, useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Money } from '../../../ui/figures';
import { Card, Page } from '../../../ui/layout';
import { Loaded, Loading } from '../../../ui/Loaded';
import { Notice } from '../../../ui/Notice';
import { announce } from '../../../ui/toasts';
import { summed, tidied, type Entry } from '../menu/basket';
import { times } from '../menu/describe';
import { useCounterWords } from '../words';
import { BasketDialog } from './BasketDialog';
import { Dishes } from './Dishes';
import { limits, openVisit, type Visit } from './visit';

const [sticker_id = ''] = (scope.token ?? '').split('.');
const visiting = openVisit(sticker_id);

/** How soon the page learns that its table has started, or that a price has changed. */
const pollMs = 15_000;

function Placed({ placed }: Pick<Visit, 'placed'>) {
  const words = useCounterWords().phone;
  return (
    <Card title={words.placed}>
      <ul className="list">
        {placed.map(({ number, amount, entries }, index) => (
          <li key={index} className="item">
            <div>
              <strong>{words.received(number)}</strong>
              <p className="muted">{entries.map(times).join(', ')}</p>
            </div>
            <Money amount={amount} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Ordering({ menu }: { menu: counter.PhoneMenu }) {
  const t = useText();
  const words = useCounterWords();
  const { money } = useFormat();
  const { entries, key, placed } = useStore(visiting.store);
  const [isReviewing, setReviewing] = useState(key !== null);
  const { count, total } = summed(entries, menu.dishes);

  function add(entry: Entry) {
    const more = tidied([...entries, entry], limits.ofALine);
    if (key !== null) setReviewing(true);
    else if (more.length > limits.lines) announce(words.phone.full(limits.lines));
    else visiting.change({ entries: more });
  }

  return (
    <Page title={t.hall.named(menu.table)} subtitle={menu.venue}>
      {!menu.in_play && <Notice tone="warning">{words.phone.refusals.table_not_in_play}</Notice>}
      <div aria-live="polite">{placed.length > 0 && <Placed placed={placed} />}</div>
      <Dishes dishes={menu.dishes} entries={entries} onAdd={add} />
      {count > 0 && (
        <div className="counter-bar">
          <Button look="primary" onPress={() => setReviewing(true)}>
            {words.menu.review(count)} · {money(total)}
          </Button>
        </div>
      )}
      {isReviewing && (
        <BasketDialog menu={menu} visiting={visiting} onClose={() => setReviewing(false)} />
      )}
    </Page>
  );
}

function InItsCurrency({ menu }: { menu: counter.PhoneMenu }) {
  const { locale } = useLanguage();
  const { currency, exponent } = menu;
  // The page shows no times, so any zone will do.
  const format = useMemo(
    () => formatFor(locale, { currency, exponent, zone: 'UTC' }),
    [locale, currency, exponent],
  );
  return (
    <FormatContext value={format}>
      <Ordering menu={menu} />
    </FormatContext>
  );
}

function Dead() {
  const words = useCounterWords().phone;
  return (
    <Page title={words.deadTitle}>
      <Notice tone="refused">{words.refusals.unauthenticated}</Notice>
    </Page>
  );
}

const isDead = (error: unknown) =>
  error instanceof RefusedError &&
  ['unauthenticated', 'forbidden', 'not_found'].includes(error.refused.code);

function Menu() {
  const reading = usePolled('GET /api/v1/stickers/{sticker_id}/menu', { sticker_id }, pollMs);
  if (isDead(reading.error)) return <Dead />;
  return <Loaded reading={reading}>{(menu) => <InItsCurrency menu={menu} />}</Loaded>;
}

/** The page behind a table's sticker, `/order#TOKEN`. It needs no sign-in. */
export function OrderPage() {
  return (
    <Frame>
      <div className="counter-phone">
        <Suspense fallback={<Loading />}>{sticker_id ? <Menu /> : <Dead />}</Suspense>
      </div>
    </Frame>
  );
}
