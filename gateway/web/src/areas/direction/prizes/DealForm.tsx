import type { tournament } from '@api';
import { useState, type KeyboardEvent } from 'react';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { CheckField, ChoiceField, optionsOf } from '../../../ui/fields';
import { Form } from '../../../ui/Form';
import { Card, Columns } from '../../../ui/layout';
import { MoneyField } from '../../../ui/MoneyField';
import { Failure, Notice } from '../../../ui/Notice';
import { StackField, type Stacks } from '../StackField';
import { Comparison } from './Comparison';
import { CustomShares, type Amounts } from './CustomShares';
import { mostForIcm, useShares } from './dealing';
import { prizeFor, sum } from './ladder';

interface Props {
  tournament: tournament.TournamentView;
  players: tournament.EntrantView[];
}

const lastCounts = (players: tournament.EntrantView[]): Stacks =>
  Object.fromEntries(players.map((one) => [one.player_id, one.counted_at ? one.chips : null]));

/** Everyone's figure, or null while someone lacks one. */
function complete(players: tournament.EntrantView[], figures: Stacks, least: number) {
  const all = players.map(({ player_id }) => figures[player_id] ?? -1);
  return all.every((figure) => Number.isInteger(figure) && figure >= least) ? all : null;
}

/** Enter after a stack must not end the tournament before anyone has seen the shares. */
function ignoreEnter(event: KeyboardEvent) {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}

export function DealForm({ tournament, players }: Props) {
  const t = useText().direction.deal;
  const { number } = useFormat();
  const methods = optionsOf(t.methods).filter(
    ([one]) => one !== 'icm' || players.length <= mostForIcm,
  );
  const [method, setMethod] = useState(methods[0]?.[0] ?? 'even');
  const [typed, setTyped] = useState(() => lastCounts(players));
  const [custom, setCustom] = useState<Amounts>({});
  const [left, setLeft] = useState(0);
  const [playsOn, setPlaysOn] = useState(false);

  const prizes = players.map((_, index) => prizeFor(tournament.payouts, index + 1));
  const stacks = complete(players, typed, 1);
  const shares = useShares(prizes, stacks, left);
  const worked = method === 'custom' ? null : shares[method];
  const amounts = worked ? worked.data?.amounts : complete(players, custom, 0);
  const isSound = amounts && sum(amounts) + left === sum(prizes);
  const goesOn = left > 0 || playsOn;
  const lacksAStack = players.some((one) => !typed[one.player_id] && !one.counted_at);

  /** Haggling starts from the figures that were on the screen. */
  function choose(next: tournament.DealMethod) {
    if (next === 'custom')
      setCustom(Object.fromEntries(players.map((one, index) => [one.player_id, amounts?.[index]])));
    setMethod(next);
  }

  const make = () =>
    act(
      'POST /api/v1/tournaments/{tournament_id}/deal',
      {
        tournament_id: tournament.id,
        method,
        left_to_play_for: left,
        plays_on: playsOn,
        players: players.map(({ player_id }) => ({
          player_id,
          chips: typed[player_id],
          amount: method === 'custom' ? custom[player_id] : null,
        })),
      },
      t.made,
    );

  const stacksCard = (
    <Card title={t.stacks}>
      <div className="fields">
        {players.map((player) => (
          <StackField key={player.player_id} player={player} stacks={typed} onChange={setTyped} />
        ))}
      </div>
      <p className="muted">
        {stacks ? t.counted(number(sum(stacks)), number(tournament.chips_in_play)) : t.needsStacks}
      </p>
    </Card>
  );

  const termsCard = (
    <Card title={t.terms}>
      <ChoiceField label={t.method} options={methods} value={method} onChange={choose} />
      <MoneyField label={t.left} initial={null} onChange={(amount) => setLeft(amount ?? 0)} />
      {left === 0 && <CheckField label={t.playsOn} value={playsOn} onChange={setPlaysOn} />}
      <p className="muted">{goesOn ? t.goesOn : t.ends}</p>
      {isSound && !goesOn && lacksAStack && <Notice tone="warning">{t.uncounted}</Notice>}
    </Card>
  );

  return (
    <Form submit={t.record} onSubmit={isSound ? make : null}>
      <div className="stack" onKeyDown={ignoreEnter}>
        <Columns main={stacksCard} side={termsCard} />
        <Card title={t.shares}>
          {method === 'custom' ? (
            <CustomShares
              players={players}
              total={sum(prizes) - left}
              amounts={custom}
              onChange={setCustom}
            />
          ) : (
            <Comparison players={players} shares={shares} chosen={method} />
          )}
          {worked?.error && <Failure error={worked.error} />}
        </Card>
      </div>
    </Form>
  );
}
