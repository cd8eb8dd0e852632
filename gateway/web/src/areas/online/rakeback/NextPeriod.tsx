import type { rakeback } from '@api';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { call } from '../../../api/call';
import { isRefused } from '../../../api/failures';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { TextField } from '../../../ui/fields';
import { Form } from '../../../ui/Form';
import { Card } from '../../../ui/layout';
import { MoneyField } from '../../../ui/MoneyField';
import { Empty, Notice } from '../../../ui/Notice';
import { announce } from '../../../ui/toasts';
import { useDraft } from '../../../ui/useDraft';
import { PercentField } from '../../offers/fields/PercentField';
import { before, dayAfter } from '../../reports/days';
import { useCaller } from '../../staff/caller';
import { MethodField } from '../MethodField';
import { periodPath } from '../paths';
import { useWords } from '../words';
import { Lines } from './Lines';

const route = 'POST /api/v1/rakeback';

/** On a phone the terms fill the screen. */
function bringIntoSight(element: HTMLElement | null) {
  element?.scrollIntoView({ block: 'start' });
}

function DryRun({ payout, onPay }: { payout: rakeback.Payout; onPay: () => Promise<void> }) {
  const words = useWords().rakeback;
  const { money, number } = useFormat();
  const { period, rows, unlinked_players, unlinked_rake } = payout;
  return (
    <Card title={words.dryRun}>
      <Form submit={words.pay(money(period.total))} onSubmit={onPay}>
        {unlinked_players > 0 && (
          <Notice tone="warning">
            {words.unlinked(number(unlinked_players), money(unlinked_rake))}
          </Notice>
        )}
        {rows.length > 0 ? <Lines {...payout} /> : <Empty>{words.none}</Empty>}
        {period.players > rows.length && (
          <p className="muted">{words.largest(number(rows.length))}</p>
        )}
        <p className="muted">{words.final}</p>
      </Form>
    </Card>
  );
}

/** It starts from the last period's terms. Only terms that have had a dry run can be paid. */
export function NextPeriod({ last, today }: { last?: rakeback.Terms; today: string }) {
  const t = useText();
  const words = useWords().rakeback;
  const { currency } = useCaller();
  const [, go] = useLocation();
  const [terms, bind] = useDraft({
    from: last ? dayAfter(last.to) : before(today, 7),
    to: before(today, 1),
    method: last?.method ?? 'weighted',
    rate: last?.rate ?? null,
    per_hour: last?.per_hour ?? null,
  });
  const [tried, setTried] = useState<{ terms: typeof terms; payout: rakeback.Payout }>();

  async function tryIt() {
    setTried({ terms, payout: (await call(route, terms, { dryRun: true })).data });
  }

  async function pay(expected_total: number) {
    try {
      const { period } = await send(route, { ...terms, expected_total });
      announce(words.done);
      go(periodPath(period.id));
    } catch (error) {
      if (isRefused(error, 'total_changed')) await tryIt();
      throw error;
    }
  }

  const isReady = terms.from && terms.to && (terms.rate ?? 0) + (terms.per_hour ?? 0) > 0;
  return (
    <>
      <Card title={words.next}>
        <Form submit={words.tryIt} onSubmit={isReady ? tryIt : null}>
          <p className="muted">{words.hint(currency)}</p>
          <div className="fields">
            <TextField label={t.fields.from} type="date" {...bind('from')} />
            <TextField label={t.fields.to} type="date" {...bind('to')} />
            <PercentField
              label={words.rate}
              initial={terms.rate}
              onChange={bind('rate').onChange}
            />
            <MoneyField
              label={words.perHour}
              initial={terms.per_hour}
              onChange={bind('per_hour').onChange}
            />
          </div>
          <MethodField {...bind('method')} />
        </Form>
      </Card>
      {tried?.terms === terms && (
        <div ref={bringIntoSight}>
          <DryRun payout={tried.payout} onPay={() => pay(tried.payout.period.total)} />
        </div>
      )}
    </>
  );
}
