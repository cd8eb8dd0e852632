import type { trail } from '@api';
import { usePages } from '../../api/pages';
import { useRead } from '../../api/read';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { optionsOf, SelectField } from '../../ui/fields';
import { Badge } from '../../ui/figures';
import { Listed } from '../../ui/Loaded';
import { PlayerPicker } from '../players/PlayerPicker';
import { useMay } from '../staff/caller';
import { BooksPage } from './BooksPage';
import { useInAddress, type InAddress } from './filters';
import { placeName } from './tell';

type Filter = 'actor' | 'kind' | 'about' | 'outcome';
type Filters = InAddress<Filter>;
type Person = readonly [id: string, name: string];

function PersonField({ filters, people }: { filters: Filters; people: Person[] }) {
  const t = useText();
  const chosen = filters.get('actor');
  const known = new Map([...(chosen ? [[chosen, '…'] as const] : []), ...people]);
  const options = [...known].sort(([, a], [, b]) => a.localeCompare(b));
  return (
    <SelectField
      label={t.audit.log.person}
      options={[['', t.audit.log.anyone], ...options]}
      {...filters.bound('actor')}
    />
  );
}

/** For those who may list the staff. A manager picks from the people in sight. */
function StaffField({ filters, people }: { filters: Filters; people: Person[] }) {
  const users = useRead('GET /api/v1/users', {}).data?.users ?? [];
  const staff = users.map(({ id, email }): Person => [id, email]);
  return <PersonField filters={filters} people={[...staff, ...people]} />;
}

function LogFilters({ filters, entries }: { filters: Filters; entries: trail.Entry[] }) {
  const t = useText();
  const words = t.audit.log;
  const Who = useMay().inspect ? StaffField : PersonField;
  const people = entries.flatMap(({ actor_id, actor }): Person[] =>
    actor_id && actor ? [[actor_id, actor]] : [],
  );
  const about = entries.find(({ subject_id }) => subject_id === filters.get('about'))?.subject;
  const any = ['', t.audit.anyKind] as const;
  return (
    <>
      <div className="fields">
        <Who filters={filters} people={people} />
        <SelectField
          label={t.audit.kind}
          options={[any, ...optionsOf(words.kinds)]}
          {...filters.bound('kind')}
        />
        <SelectField
          label={words.outcome}
          options={[any, ...optionsOf(words.outcomes)]}
          {...filters.bound('outcome')}
        />
        <PlayerPicker label={t.players.player} onPick={({ id }) => filters.set('about', id)} />
      </div>
      {filters.get('about') && (
        <div className="row">
          <Button icon="close" onPress={() => filters.clear('about')}>
            {t.audit.about(about || words.thisThing)}
          </Button>
        </div>
      )}
    </>
  );
}

function EntryRow({ entry, filters }: { entry: trail.Entry; filters: Filters }) {
  const t = useText();
  const words = t.audit.log;
  const format = useFormat();
  const { actor, count, from, outcome, refusal, subject, subject_id } = entry;
  return (
    <li className="item log-entry">
      <div>
        <p>
          <strong>{words.kinds[entry.kind]}</strong>{' '}
          <Badge tone={outcome === 'done' ? 'good' : 'warning'}>{words.outcomes[outcome]}</Badge>{' '}
          {count > 1 && <Badge>×{format.number(count)}</Badge>} {actor}
        </p>
        {refusal && <p>{t.refusals[refusal]}</p>}
        <p className="muted">
          <time dateTime={entry.at}>{format.moment(entry.at)}</time>
          {from && ` · ${placeName(from)}`} · <code>{entry.action}</code>
        </p>
      </div>
      {subject_id && subject_id !== filters.get('about') && (
        <Button onPress={() => filters.set('about', subject_id)}>
          {t.audit.about(subject || words.thisThing)}
        </Button>
      )}
    </li>
  );
}

/** What was done or tried that leaves no event. */
export function LogScreen() {
  const t = useText().audit.log;
  const filters = useInAddress<Filter>();
  const given = (filter: Filter) => filters.get(filter) || undefined;
  const pages = usePages(
    'GET /api/v1/audit-log',
    {
      actor_id: given('actor'),
      kind: given('kind') as trail.Activity | undefined,
      subject_id: given('about'),
      outcome: given('outcome') as trail.Result | undefined,
      limit: 50,
    },
    { cursor: 'before' },
  );

  return (
    <BooksPage>
      <LogFilters filters={filters} entries={pages.data?.flatMap((page) => page.entries) ?? []} />
      <Listed pages={pages} items={(page) => page.entries} empty={t.none}>
        {(entries) => (
          <ol className="card list" aria-label={t.title}>
            {entries.map((entry) => (
              <EntryRow key={entry.number} entry={entry} filters={filters} />
            ))}
          </ol>
        )}
      </Listed>
    </BooksPage>
  );
}
