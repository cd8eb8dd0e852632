import type { home } from '@api';
import { useState } from 'react';
import { usePages } from '../../../api/pages';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { DialogButton } from '../../../ui/DialogButton';
import { Money } from '../../../ui/figures';
import { Card } from '../../../ui/layout';
import { Listed } from '../../../ui/Loaded';
import { Empty } from '../../../ui/Notice';
import { namesOf } from '../parties';
import { CorrectDialog } from './CorrectDialog';

interface Props {
  game: home.GameView;
  editable: boolean;
}

/** Enough to check the last few minutes, without burying a phone's screen. */
const shownAtFirst = 8;

function Entries({ game, editable, entries }: Props & { entries: home.Movement[] }) {
  const t = useText();
  const format = useFormat();
  const nameOf = namesOf(game.players, t);

  return (
    <ul className="list">
      {entries.map((entry) => {
        const name = nameOf(entry.player_id);
        const lender = entry.from_player_id && nameOf(entry.from_player_id);
        const money = format.money(entry.amount);
        const told = lender ? t.sheet.borrowed(name, money, lender) : t.sheet.boughtIn(name, money);
        const facts = [
          format.time(entry.at),
          lender && t.sheet.lentBy(lender),
          entry.corrected && t.sheet.corrected,
        ];
        return (
          <li key={entry.id} className="item">
            <div>
              {name}
              <p className="muted">{facts.filter(Boolean).join(' · ')}</p>
            </div>
            <Money amount={entry.amount} />
            {editable && (
              <DialogButton
                look="quiet"
                icon="edit"
                label={`${t.sheet.correct}: ${told}`}
                dialog={(close) => <CorrectDialog entry={entry} told={told} onClose={close} />}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** The movements that are too old for the game's own reply. */
function Earlier({ before, ...props }: Props & { before: string }) {
  const t = useText();
  const pages = usePages(
    'GET /api/sessions/{session_id}/movements',
    { session_id: props.game.id, before },
    { cursor: 'before', steady: true },
  );
  return (
    <Listed pages={pages} items={(page) => page.movements} empty={t.sheet.noMovements}>
      {(entries) => <Entries {...props} entries={entries} />}
    </Listed>
  );
}

/** A game's buy-ins and loans, newest first. */
export function Movements(props: Props) {
  const t = useText();
  const [all, setAll] = useState(false);
  const { movements, earlier_movements } = props.game;
  const entries = movements.slice(all ? 0 : -shownAtFirst).reverse();

  return (
    <Card title={t.sheet.movements}>
      {entries.length > 0 ? (
        <Entries {...props} entries={entries} />
      ) : (
        <Empty>{t.sheet.noMovements}</Empty>
      )}
      {entries.length < movements.length && (
        <Button onPress={() => setAll(true)}>{t.common.more}</Button>
      )}
      {all && earlier_movements && <Earlier {...props} before={earlier_movements} />}
    </Card>
  );
}
