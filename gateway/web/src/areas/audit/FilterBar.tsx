import type { audit } from '@api';
import { useState } from 'react';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { optionsOf, SelectField, TextField } from '../../ui/fields';
import { PlayerPicker } from '../players/PlayerPicker';
import { nobody, type Filter, type Filters } from './filters';
import { holderName, ledgerName } from './ledgers';
import { useTellings } from './Sentence';

interface Props {
  filters: Filters;
  /** The ones in sight, from which the ids in the filters get their names. */
  events: audit.Event[];
}

/** The filters that came by a link and have no field. A tap takes one off. */
function Chips({ filters: { get, clear }, events }: Props) {
  const t = useText();
  const about = events.flatMap(({ labels }) => labels).find(({ id }) => id === get('about'))?.label;
  const actor = events.find(({ actor_id }) => actor_id === get('actor'))?.actor;
  const leg = events
    .flatMap(({ postings }) => postings)
    .find((to) => to.account === get('account'));
  const account = [ledgerName(get('account'), t), leg && holderName(leg, t)];
  const days = [...new Set([get('first_day'), get('last_day')])];

  const chips: [Filter[], string][] = [
    [['account'], t.audit.postedTo(account.filter(Boolean).join(' · '))],
    [['about'], about ? t.audit.about(about) : t.audit.oneThing],
    [['since'], t.audit.since(get('since'))],
    [['upto'], t.takings.sources.upTo(get('upto'))],
    [['actor'], get('actor') === nobody ? t.takings.commandLine : t.audit.by(actor ?? '…')],
    [['first_day', 'last_day'], days.join(' – ')],
    [['venue'], t.audit.oneVenue],
  ];
  const set = chips.filter(([names]) => names.some(get));
  if (set.length === 0) return null;
  return (
    <div className="row">
      {set.map(([names, words]) => (
        <Button key={names.join()} icon="close" onPress={() => clear(...names)}>
          {words}
        </Button>
      ))}
    </div>
  );
}

const inFields: Filter[] = ['day', 'from', 'to', 'kind', 'mark'];

export function FilterBar({ filters, events }: Props) {
  const t = useText();
  const { get, set, bound } = filters;
  const [open, setOpen] = useState(() => inFields.some(get));
  const kinds = Object.entries(useTellings().events)
    .map(([kind, [title]]) => [kind, title] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));
  const any = ['', t.audit.anyKind] as const;

  return (
    <>
      <details
        className="filters"
        open={open}
        onToggle={(event) => setOpen(event.currentTarget.open)}
      >
        <summary>{t.audit.filters}</summary>
        <div className="fields">
          <SelectField label={t.audit.kind} options={[any, ...kinds]} {...bound('kind')} />
          <SelectField
            label={t.audit.exceptions.title}
            options={[['', '—'], ...optionsOf(t.audit.marked)]}
            {...bound('mark')}
          />
          <PlayerPicker label={t.players.player} onPick={({ id }) => set('about', id)} />
          <TextField label={t.audit.day} type="date" {...bound('day')} />
          <TextField label={t.audit.from} type="datetime-local" {...bound('from')} />
          <TextField label={t.audit.to} type="datetime-local" {...bound('to')} />
        </div>
      </details>
      <Chips filters={filters} events={events} />
    </>
  );
}
