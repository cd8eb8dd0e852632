import type { invoice, terms } from '@api';
import { useState } from 'react';
import { call } from '../../../api/call';
import { useRead } from '../../../api/read';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { ChoiceField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { Failure } from '../../../ui/Notice';
import { announce } from '../../../ui/toasts';
import { together, useHome } from '../../wallets/home';
import { moneyMethods, sum } from '../bill';
import { Entry } from '../receipts/Paper';
import { useDrawer } from '../useDrawer';
import type { BillDialogProps } from './standing';
import { TenderFields, WalletBalance, type Draft } from './TenderFields';
import { dueBy, worthAway, worthOf, type Worth } from './tendering';

const route = 'POST /api/v1/invoices/{invoice_id}/payments';
const walletMethods: terms.Method[] = ['wallet', 'points', 'tokens'];

/** Tenders put aside to go in one payment, and the bill as a dry run of them leaves it. */
interface Staged {
  tenders: invoice.NewTender[];
  rest: invoice.InvoiceView;
}

function Tendering({ bill, worth, onClose }: BillDialogProps & { worth: Worth }) {
  const { pay: words, paper } = useText().till;
  const { money } = useFormat();
  const { drawer_id, drawerField } = useDrawer();
  const [{ tenders, rest }, setStaged] = useState<Staged>({ tenders: [], rest: bill });
  const [draft, setDraft] = useState<Draft>({ method: 'cash', amount: bill.cash_due });
  const [refusal, setRefusal] = useState<unknown>(null);

  const leftIn = (method: terms.Method) =>
    (worth[method] ?? Infinity) -
    sum(tenders.filter((tender) => tender.method === method).map((tender) => tender.amount));
  const methods = [
    ...moneyMethods,
    ...walletMethods.filter((method) => worth[method] && leftIn(method) > 0),
  ];
  const isFree = tenders.length === 0 && rest.cash_due === 0;
  const due = dueBy(draft.method, rest);
  const amount = draft.amount ?? 0;
  const all = amount > 0 ? [...tenders, { ...draft, amount }] : tenders;
  const request = { invoice_id: bill.id, tenders: all, drawer_id };

  function stage(staged: Staged) {
    setStaged(staged);
    setDraft({ method: 'cash', amount: staged.rest.cash_due });
    setRefusal(null);
  }

  const addAnother = () =>
    call(route, request, { dryRun: true }).then(
      ({ data }) => stage({ tenders: all, rest: data }),
      setRefusal,
    );

  async function take() {
    const change = (await send(route, request)).change - bill.change;
    announce(change > 0 ? words.giveChange(money(change)) : words.taken);
  }

  if (isFree) {
    return (
      <FormDialog title={words.title} submit={words.settle} onSubmit={take} onClose={onClose}>
        <p>{words.nothingDue}</p>
      </FormDialog>
    );
  }
  return (
    <FormDialog
      title={words.title}
      submit={words.take(money(sum(all.map((tender) => tender.amount))))}
      onSubmit={all.length > 0 ? take : null}
      aside={amount > 0 && amount < due && <Button onPress={addAnother}>{words.another}</Button>}
      onClose={onClose}
    >
      {bill.status === 'written_off' && <p className="muted">{words.recovery}</p>}
      <dl className="entries">
        {tenders.map((tender, index) => (
          <Entry key={index} label={paper.methods[tender.method]} detail={tender.reference}>
            {money(tender.amount)}
          </Entry>
        ))}
        <Entry label={words.left} total>
          {money(due)}
        </Entry>
      </dl>
      {tenders.length > 0 && (
        <Button icon="undo" onPress={() => stage({ tenders: [], rest: bill })}>
          {words.again}
        </Button>
      )}
      <ChoiceField
        label={words.method}
        hideLabel
        options={methods.map((method) => [method, paper.methods[method]])}
        value={draft.method}
        onChange={(method) =>
          setDraft({ method, amount: Math.min(dueBy(method, rest), leftIn(method)) })
        }
      />
      {bill.player_id && !moneyMethods.includes(draft.method) && (
        <WalletBalance playerId={bill.player_id} />
      )}
      <TenderFields
        key={`${tenders.length} ${draft.method}`}
        draft={draft}
        due={due}
        onChange={setDraft}
      />
      {draft.method === 'cash' && amount > due && (
        <dl className="entries" aria-live="polite">
          <Entry label={paper.change} total>
            {money(amount - due)}
          </Entry>
        </dl>
      )}
      {drawerField}
      {refusal !== null && <Failure error={refusal} />}
    </FormDialog>
  );
}

function MemberTendering({ playerId, ...props }: BillDialogProps & { playerId: string }) {
  const held = useRead('GET /api/v1/wallets/{player_id}', { player_id: playerId }).data;
  const settings = useRead('GET /api/v1/settings', {}).data;
  const home = useHome(held).data;

  function worth(): Worth {
    if (!held || !settings || props.bill.status !== 'pending') return {};
    if (held.home) return worthAway(home && together(held, home));
    return worthOf(held, settings, props.bill);
  }

  return <Tendering {...props} worth={worth()} />;
}

/** A member's wallet is offered for as much as it holds. */
export function PayDialog(props: BillDialogProps) {
  const playerId = props.bill.player_id;
  return playerId ? (
    <MemberTendering {...props} playerId={playerId} />
  ) : (
    <Tendering {...props} worth={{}} />
  );
}
