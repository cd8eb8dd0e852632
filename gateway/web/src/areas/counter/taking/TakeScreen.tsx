import type { counter } from '@api';
import { useRef } from 'react';
import { Redirect, useLocation, useSearch } from 'wouter';
import { useLive } from '../../../api/read';
import { send } from '../../../api/send';
import { createStore, useStore } from '../../../base/store';
import { useFormat } from '../../../format';
import { Button } from '../../../ui/Button';
import { Card, Columns } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { Empty } from '../../../ui/Notice';
import { announce } from '../../../ui/toasts';
import { useMay } from '../../staff/caller';
import { CounterPage } from '../CounterPage';
import { summed, tidied, wanted, type Entry } from '../menu/basket';
import { BasketLines } from '../menu/BasketLines';
import { useCounterWords } from '../words';
import { Keys } from './Keys';
import { addressOf, originOf, recipientIn, usePlaces, type Recipient } from './recipient';
import { RecipientField } from './RecipientField';

const mostOfALine = 1000;

interface Draft {
  recipient: Recipient;
  entries: Entry[];
  isSending: boolean;
}

/** It outlasts a look at another screen. */
const kept = createStore<Draft | null>(null);

/** An address that names someone else begins another order. */
function draftAt(search: string, held: Draft | null): Draft {
  const recipient = recipientIn(search);
  const isTheirs = JSON.stringify(held?.recipient) === JSON.stringify(recipient);
  return held && (search === '' || isTheirs) ? held : { recipient, entries: [], isSending: false };
}

function Taking({ search, dishes }: { search: string; dishes: counter.Dish[] }) {
  const words = useCounterWords();
  const { money } = useFormat();
  const [, navigate] = useLocation();
  const places = usePlaces();
  const basket = useRef<HTMLDivElement>(null);
  const draft = draftAt(search, useStore(kept));
  const change = (changes: Partial<Draft>) => kept.set({ ...draft, ...changes });

  const { recipient, entries, isSending } = draft;
  const { count, total, isReady } = summed(entries, dishes);
  const address = addressOf(recipient, places);
  const isPaidNow = recipient.kind === 'away';

  function choose(chosen: Recipient) {
    change({ recipient: chosen });
    navigate('/counter', { replace: true });
  }

  async function place() {
    const sending = { ...draft, isSending: true };
    const settle = (left: Draft | null) => kept.get() === sending && kept.set(left);
    kept.set(sending);
    try {
      const order = await send('POST /api/v1/orders', { ...address, lines: entries.map(wanted) });
      settle(null);
      announce(words.taking.sent(order.number));
      const next = isPaidNow ? `/invoices/${order.invoice_id}?pay` : originOf(recipientIn(search));
      if (next && basket.current) navigate(next);
    } finally {
      settle(draft);
    }
  }

  return (
    <fieldset className="counter-taking" disabled={isSending}>
      <Columns
        main={
          <>
            <Keys
              dishes={dishes}
              entries={entries}
              most={mostOfALine}
              onAdd={(entry) => change({ entries: tidied([...entries, entry], mostOfALine) })}
            />
            {count > 0 && (
              <div className="counter-bar">
                <Button look="primary" onPress={() => basket.current?.scrollIntoView()}>
                  {words.menu.review(count)} · {money(total)}
                </Button>
              </div>
            )}
          </>
        }
        side={
          <div ref={basket}>
            <Card title={words.taking.order}>
              <RecipientField places={places} value={recipient} onChange={choose} />
              {count === 0 && <Empty>{words.taking.empty}</Empty>}
              <BasketLines
                entries={entries}
                dishes={dishes}
                most={mostOfALine}
                onChange={(changed) => change({ entries: changed })}
              />
              <Button look="primary" disabled={!isReady || !address} onPress={place}>
                {isPaidNow ? words.taking.sendAndPay : words.taking.send} · {money(total)}
              </Button>
            </Card>
          </div>
        }
      />
    </fieldset>
  );
}

export function TakeScreen() {
  const search = useSearch();
  const menu = useLive('GET /api/v1/menu', {});
  if (!useMay().write) return <Redirect to="/counter/orders" replace />;
  return (
    <CounterPage back={originOf(recipientIn(search))}>
      <Loaded reading={menu}>{({ dishes }) => <Taking search={search} dishes={dishes} />}</Loaded>
    </CounterPage>
  );
}
