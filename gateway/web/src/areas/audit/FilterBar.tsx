import type { audit } from '@api';
import { useState } from 'react';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { SelectField, TextField } from '../../ui/fields';
import { PlayerPicker } from '../players/PlayerPicker';
import type { Filters } from './filters';
import { holderName, ledgerName } from './ledgers';

/** `events` are the ones in sight, from which the ids in the filters get their names. */
export function FilterBar({ filters, events }: { filters: Filters; events: audit.Event[] }) {
  const t = useText();
  const { get, set } = filters;
  const [open, setOpen] = useState(() =>
    Boolean(get('day') + get('from') + get('to') + get('kind')),
  );

  const bound = (filter: Parameters<typeof get>[0]) => ({
    value: get(filter),
    onChange: (value: string) => set(filter, value),
  });
  const kinds = Object.entries(t.events)
    .map(([kind, [title]]) => [kind, title] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));
  const about = events.flatMap(({ labels }) => labels).find(({ id }) => id === get('about'))?.label;
  const actor = events.find(({ actor_id }) => actor_id === get('actor'))?.actor;
  const leg = events
    .flatMap(({ postings }) => postings)
    .find((to) => to.account === get('account'));
  const account = [ledgerName(get('account'), t), leg && holderName(leg, t)];

  return (
    <>
      <details
        className="filters"
        open={open}
        onToggle={(event) => setOpen(event.currentTarget.open)}
      >
        <summary>{t.audit.filters}</summary>
        <div className="fields">
          <SelectField
            label={t.audit.kind}
            options={[['', t.audit.anyKind], ...kinds]}
            {...bound('kind')}
          />
          <PlayerPicker label={t.players.player} onPick={({ id }) => set('about', id)} />
          <TextField label={t.audit.day} type="date" {...bound('day')} />
          <TextField label={t.audit.from} type="datetime-local" {...bound('from')} />
          <TextField label={t.audit.to} type="datetime-local" {...bound('to')} />
        </div>
      </details>
      {(get('about') || get('actor') || get('account') || get('upto')) && (
        <div className="row">
          {get('account') && (
            <Button icon="close" onPress={() => set('account', '')}>
              {t.audit.postedTo(account.filter(Boolean).join(' · '))}
            </Button>
          )}
          {get('about') && (
            <Button icon="close" onPress={() => set('about', '')}>
              {t.audit.about(about ?? '…')}
            </Button>
          )}
          {get('upto') && (
            <Button icon="close" onPress={() => set('upto', '')}>
              {t.takings.sources.upTo(get('upto'))}
            </Button>
          )}
          {get('actor') && (
            <Button icon="close" onPress={() => set('actor', '')}>
              {t.audit.by(actor ?? '…')}
            </Button>
          )}
        </div>
      )}
    </>
  );
}
