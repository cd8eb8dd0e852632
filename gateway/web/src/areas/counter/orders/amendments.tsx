// What can be done to a line of an order until it is paid for.
import type { counter } from '@api';
import { useState } from 'react';
import { useRead } from '../../../api/read';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { CheckField } from '../../../ui/fields';
import { Loaded } from '../../../ui/Loaded';
import { announce } from '../../../ui/toasts';
import { ReasonDialog } from '../../till/ReasonDialog';
import { Stepper } from '../../till/Stepper';
import { useDrawer } from '../../till/useDrawer';
import { offered, type Wish } from '../menu/basket';
import { times } from '../menu/describe';
import { WishDialog } from '../menu/WishDialog';
import { useCounterWords } from '../words';

interface Props {
  order: counter.OrderView;
  /** From 1. */
  line: number;
  view: counter.LineView;
  onClose: () => void;
}

function ChangeDialog({ order, line, view: { ordered }, onClose }: Props) {
  const t = useText();
  const words = useCounterWords().amend;
  const { name, quantity, choices } = ordered;
  const note = ordered.note ?? '';

  function dialog({ dishes }: counter.Menu) {
    const groups = dishes.find(({ item_id }) => item_id === ordered.item_id)?.groups ?? [];
    const shown = JSON.stringify(offered(groups, choices));

    // Only what differs is sent, since a new note alone never needs a manager.
    async function change(wish: Wish) {
      const changes = {
        ...(wish.quantity !== quantity && { quantity: wish.quantity }),
        ...(JSON.stringify(wish.choices) !== shown && { choices: wish.choices }),
        ...(wish.note !== note && { note: wish.note }),
      };
      if (Object.keys(changes).length === 0) return;
      await send('PUT /api/v1/orders/{order_id}/lines/{line}', {
        order_id: order.id,
        line,
        ...changes,
      });
      announce(words.changed(name));
    }

    return (
      <WishDialog
        dish={{ name, groups }}
        initial={{ quantity, choices, note }}
        quantities={{ min: quantity, max: 1000 }}
        submit={t.common.save}
        onSubmit={change}
        onClose={onClose}
      >
        <p className="muted">{words.fewer}</p>
      </WishDialog>
    );
  }

  return <Loaded reading={useRead('GET /api/v1/menu', {})}>{dialog}</Loaded>;
}

function VoidDialog({ order, line, view: { ordered }, onClose }: Props) {
  const t = useText();
  const words = useCounterWords().amend;
  const [quantity, setQuantity] = useState(ordered.quantity);
  const [wasted, setWasted] = useState(false);
  const { name } = ordered;

  async function cancel(reason: string) {
    const request = { order_id: order.id, line, quantity, reason, wasted };
    await send('POST /api/v1/orders/{order_id}/lines/{line}/void', request);
    announce(words.voided(times({ quantity, name })));
  }

  return (
    <ReasonDialog title={t.common.void} onSubmit={cancel} onClose={onClose}>
      <p className="muted">{words.hints.void}</p>
      <div className="spread">
        <strong>{name}</strong>
        <Stepper
          name={name}
          value={quantity}
          min={1}
          max={ordered.quantity}
          onChange={setQuantity}
        />
      </div>
      <CheckField label={words.wasted} value={wasted} onChange={setWasted} />
    </ReasonDialog>
  );
}

function CompDialog({ order: { invoice_id }, view: { ordered, invoice_line }, onClose }: Props) {
  const t = useText();
  const words = useCounterWords().amend;
  const { drawer_id, drawerField } = useDrawer();
  // With no line, the whole invoice would be comped.
  if (invoice_id === null || invoice_line === null) return null;

  const comp = async (reason: string) => {
    const request = { invoice_id, line: invoice_line, reason, drawer_id };
    await send('POST /api/v1/invoices/{invoice_id}/comp', request);
    announce(words.comped(times(ordered)));
  };

  return (
    <ReasonDialog title={t.till.invoice.comp} onSubmit={comp} onClose={onClose}>
      <p className="muted">{words.hints.comp}</p>
      <strong>{times(ordered)}</strong>
      {drawerField}
    </ReasonDialog>
  );
}

const dialogs = { change: ChangeDialog, void: VoidDialog, comp: CompDialog };

/** Sets the three side by side with what each means, since they differ in the books. */
export function AmendDialog(props: Props) {
  const t = useText();
  const words = useCounterWords().amend;
  const [way, setWay] = useState<keyof typeof dialogs>();
  const Chosen = way && dialogs[way];
  if (Chosen) return <Chosen {...props} />;

  const ways = [
    ['change', 'edit', words.change],
    ['void', 'ban', t.common.void],
    ['comp', 'gift', t.till.invoice.comp],
  ] as const;
  return (
    <Dialog title={times(props.view.ordered)} onClose={props.onClose}>
      <ul className="list counter-ways">
        {ways.map(([each, icon, label]) => (
          <li key={each} className="item">
            <p className="muted">{words.hints[each]}</p>
            <Button
              icon={icon}
              look={each === 'void' ? 'danger' : undefined}
              onPress={() => setWay(each)}
            >
              {label}
            </Button>
          </li>
        ))}
      </ul>
      <p className="muted">{words.hints.refund}</p>
    </Dialog>
  );
}
