import type { formats } from '@api';
import { useState } from 'react';
import { RefusedError } from '../../../api/failures';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { ChoiceField } from '../../../ui/fields';
import { Form } from '../../../ui/Form';
import { Listed } from '../../../ui/Loaded';
import { Notice } from '../../../ui/Notice';
import { dotted, useEntrants, useWords, type Entrant } from '../entrants';
import { FlowDialog } from '../FlowDialog';
import { methods, useTender, type Method } from '../useTender';
import { useTournament } from '../useTournament';
import { costOf } from './extras';

const bySeat = ({ seat: a }: Entrant, { seat: b }: Entrant) =>
  a && b ? a.table_number - b.table_number || a.seat - b.seat : 0;

/** Goes round the tables with one tap for each player, and then charges those who said yes. */
export function AddOnAllDialog({ terms, onClose }: { terms: formats.Extra; onClose: () => void }) {
  const t = useText();
  const words = t.tournaments.extras;
  const { money } = useFormat();
  const write = useWords();
  const { id } = useTournament();
  const { tender, drawerField } = useTender();
  const [answers, setAnswers] = useState<Partial<Record<string, Method | 'no'>>>({});
  const [refusedName, setRefusedName] = useState<string>();
  const pages = useEntrants('remaining', '', 1000);
  const mayBuy = (page: { players: Entrant[] }) =>
    page.players.filter(({ may_add_on }) => may_add_on === 'yes');
  const buyers = (pages.data ?? []).flatMap(mayBuy).flatMap(({ player_id, name }) => {
    const method = answers[player_id] ?? 'no';
    return method === 'no' ? [] : { player_id, name, method };
  });
  const total = money(buyers.length * costOf(terms));
  const options = [
    ['no', words.no] as const,
    ...methods.map((method) => [method, t.till.paper.methods[method]] as const),
  ];

  async function charge() {
    setRefusedName(undefined);
    const players = buyers.map(({ player_id, method }) => ({ player_id, method }));
    try {
      await act(
        'POST /api/v1/tournaments/{tournament_id}/addons/all',
        { tournament_id: id, players, drawer_id: tender.drawer_id },
        words.sold(buyers.length, total),
      );
    } catch (error) {
      if (error instanceof RefusedError)
        setRefusedName(buyers[error.refused.details.index ?? -1]?.name);
      throw error;
    }
    onClose();
  }

  return (
    <FlowDialog title={words.all} onClose={onClose}>
      <Form
        submit={words.charge(buyers.length, total)}
        onSubmit={buyers.length > 0 ? charge : null}
      >
        <p className="muted">
          {dotted(money(costOf(terms)), write.chips(terms.chips), words.allHint)}
        </p>
        <Listed pages={pages} items={mayBuy} empty={words.nobody}>
          {(players) => (
            <ul className="list roll-call">
              {players.sort(bySeat).map(({ player_id, name, seat }) => (
                <li key={player_id} className="item wraps">
                  <div>
                    <strong>{name}</strong>
                    <p className="muted">{write.seat(seat)}</p>
                  </div>
                  <ChoiceField
                    label={name}
                    hideLabel
                    options={options}
                    value={answers[player_id]}
                    onChange={(answer) => setAnswers({ ...answers, [player_id]: answer })}
                  />
                </li>
              ))}
            </ul>
          )}
        </Listed>
        {drawerField}
        {refusedName && <Notice tone="warning">{words.stoppedAt(refusedName)}</Notice>}
      </Form>
    </FlowDialog>
  );
}
