import type { formats } from '@api';
import { useState } from 'react';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Form } from '../../../ui/Form';
import { Notice } from '../../../ui/Notice';
import { NumberField } from '../../../ui/NumberField';
import { underHouseRules } from '../../floor/seating/houseRules';
import { ReasonField } from '../../floor/seating/OverridePrompt';
import { useMay } from '../../staff/caller';
import { AvailableTo } from '../../wallets/Available';
import { mostChips, type Entrant } from '../entrants';
import { TicketLines } from '../tickets/TicketLines';
import { useSell } from '../tickets/useSell';
import { useTender } from '../useTender';
import { useTournament } from '../useTournament';
import { costOf, eligibility, type Extra } from './extras';

interface Props {
  kind: Extra;
  terms: formats.Extra;
  player: Entrant;
  onBack: () => void;
  onDone: () => void;
}

export function ExtraForm({ kind, terms, player, onBack, onDone }: Props) {
  const t = useText().tournaments;
  const { money, number } = useFormat();
  const may = useMay();
  const { id } = useTournament();
  const { tender, tenderFields } = useTender();
  const sell = useSell();
  const [stack, setStack] = useState<number | null>(null);
  const [reason, setReason] = useState('');
  const { player_id } = player;
  const { price, fee, chips, max_stack } = terms;
  const isTooLarge = max_stack !== null && (stack ?? player.chips) > max_stack;
  const needsOverride = isTooLarge || eligibility(player, kind) === 'no';
  const why = (needsOverride && reason.trim()) || undefined;

  const buy = () =>
    underHouseRules((override_reason = why) =>
      sell(`POST /api/v1/tournaments/{tournament_id}/${kind}s`, {
        tournament_id: id,
        player_id,
        stack,
        override_reason,
        ...tender,
      }),
    ).then(onDone);

  return (
    <Form
      submit={t.extras.confirm(money(costOf(terms)))}
      onSubmit={needsOverride && !why ? null : buy}
      aside={<Button icon="back" label={t.entry.otherPlayer} onPress={onBack} />}
    >
      <TicketLines ticket={{ price: { pool: price, fee: fee ?? 0, bounty: 0 }, chips }} />
      <div className="fields">{tenderFields}</div>
      {tender.method === 'wallet' && <AvailableTo playerId={player_id} amount={costOf(terms)} />}
      {max_stack !== null && (
        <NumberField
          label={t.extras.stack}
          value={stack}
          onChange={setStack}
          min={0}
          max={mostChips}
        />
      )}
      {isTooLarge && <Notice tone="warning">{t.extras.limit(number(max_stack))}</Notice>}
      {needsOverride && may.manage && (
        <>
          <p className="muted">{t.extras.outsideRules}</p>
          <ReasonField value={reason} onChange={setReason} />
        </>
      )}
    </Form>
  );
}
