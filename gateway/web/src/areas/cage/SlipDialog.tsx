import type { cage } from '@api';
import { send } from '../../api/send';
import { useFormat } from '../../format';
import { useText, type Text } from '../../text';
import { Dialog } from '../../ui/Dialog';
import { Signed } from '../../ui/figures';
import { Form } from '../../ui/Form';
import { announce } from '../../ui/toasts';
import { useMay } from '../staff/caller';

/** Who, or which table, was on the other side of the counter. */
export function partyOf({ kind, name, table_number }: cage.SlipView, t: Text): string | null {
  if (name !== null) return name;
  if (table_number !== null) return t.cage.table(table_number);
  return kind === 'sale' || kind === 'redemption' ? t.cage.walkIn : null;
}

export function SlipDialog({ slip, onClose }: { slip: cage.SlipView; onClose: () => void }) {
  const t = useText();
  const may = useMay();
  const format = useFormat();
  const { slips, kinds } = t.cage;
  const effects = slip.kind === 'count' ? slips.variances : slips.effects;
  const mayVoid = !slip.voided && may.write;

  async function voidSlip() {
    await send('DELETE /api/v1/cash/cage/slips/{slip_id}', { slip_id: slip.id });
    onClose();
    announce(slips.wasVoided(format.money(slip.amount)));
  }

  return (
    <Dialog title={`${kinds[slip.kind]} · ${format.money(slip.amount)}`} onClose={onClose}>
      <p className="muted">
        {[partyOf(slip, t), format.moment(slip.at), slip.voided && slips.voided]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <dl className="facts">
        <dt>{effects.cash}</dt>
        <dd>
          <Signed amount={slip.cash} />
        </dd>
        <dt>{effects.chips}</dt>
        <dd>
          <Signed amount={slip.chips} />
        </dd>
      </dl>
      {mayVoid && (
        <Form submit={slips.void} onSubmit={voidSlip}>
          <p className="muted">{slips.voidHint}</p>
        </Form>
      )}
    </Dialog>
  );
}
