import type { office } from '@api';
import { useState } from 'react';
import { send } from '../../api/send';
import { SelectField } from '../../ui/fields';
import { Form } from '../../ui/Form';
import { Card } from '../../ui/layout';
import { announce } from '../../ui/toasts';
import { useWords } from '../chain/words';
import { facts } from '../offers/words';

export function CloneCard({ venue, all }: { venue: office.VenueView; all: office.VenueView[] }) {
  const words = useWords().clone;
  const [source_id, setSource] = useState('');
  const sources = all.filter(({ id, currency }) => id !== venue.id && currency === venue.currency);
  if (sources.length === 0) return null;

  async function clone() {
    await send('POST /api/v1/office/venues/{venue_id}/clone', { venue_id: venue.id, source_id });
    setSource('');
    announce(words.done(venue.name));
  }

  return (
    <Card title={words.title}>
      <Form submit={words.submit} onSubmit={source_id ? clone : null}>
        <p className="muted">{words.hint}</p>
        <SelectField
          label={words.source}
          options={[
            ['', '—'],
            ...sources.map(({ id, name, code }) => [id, facts(name, code)] as const),
          ]}
          value={source_id}
          onChange={setSource}
        />
      </Form>
    </Card>
  );
}
