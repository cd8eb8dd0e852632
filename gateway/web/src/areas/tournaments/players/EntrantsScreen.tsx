import { useState } from 'react';
import { useSearchParams } from 'wouter';
import { useText } from '../../../text';
import { ChoiceField, optionsOf } from '../../../ui/fields';
import { useMay } from '../../staff/caller';
import { Aftermath } from '../Aftermath';
import '../desk.css';
import { Flows } from '../Flows';
import { SearchField } from '../SearchField';
import { TournamentPage } from '../TournamentPage';
import { ActionBar } from './ActionBar';
import { EntrantTable } from './EntrantTable';
import { isView } from './views';

export function EntrantsScreen({ params }: { params: { id: string } }) {
  const words = useText().tournaments.list;
  const may = useMay();
  const [query, setQuery] = useSearchParams();
  const [search, setSearch] = useState('');
  const asked = query.get('show');

  return (
    <TournamentPage id={params.id} tab="players">
      {({ status }) => {
        const view = isView(asked) ? asked : status === 'finished' ? 'all' : 'active';
        return (
          <Flows>
            <Aftermath />
            <div className="fields entrant-filters">
              <ChoiceField
                label={words.show}
                hideLabel
                options={optionsOf(words.views)}
                value={view}
                onChange={(show) => setQuery({ show }, { replace: true })}
              />
              <SearchField value={search} onChange={setSearch} />
            </div>
            <EntrantTable key={view} view={view} search={search} />
            {may.write && status !== 'finished' && status !== 'cancelled' && <ActionBar />}
          </Flows>
        );
      }}
    </TournamentPage>
  );
}
