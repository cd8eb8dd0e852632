import type { spread } from '@api';
import { useRead } from '../../../api/read';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Badge } from '../../../ui/figures';
import { Loaded } from '../../../ui/Loaded';
import { Empty } from '../../../ui/Notice';
import { SettingsPage } from '../SettingsPage';
import { RakeDialog } from './RakeDialog';
import { termsOf } from './terms';

function Structures({ structures }: { structures: spread.RakeStructure[] }) {
  const t = useText();
  const format = useFormat();
  const usualId = useRead('GET /api/v1/cash/settings', {}).data?.default_rake_id;
  if (structures.length === 0) return <Empty>{t.settings.rake.none}</Empty>;
  return (
    <ul className="card list">
      {structures.map((structure) => (
        <li key={structure.id} className="item">
          <div>
            <strong>{structure.name}</strong>
            <p className="muted">{termsOf(structure, t, format).join(' · ')}</p>
            {structure.notes && <p className="muted">{structure.notes}</p>}
          </div>
          {structure.id === usualId && <Badge tone="good">{t.settings.rake.usual}</Badge>}
        </li>
      ))}
    </ul>
  );
}

export function RakeScreen() {
  const { rake } = useText().settings;
  return (
    <SettingsPage
      add={{
        about: rake.neverChange,
        label: rake.add,
        dialog: (close) => <RakeDialog onClose={close} />,
      }}
    >
      <Loaded reading={useRead('GET /api/v1/cash/rake-structures', {})}>
        {({ rake_structures }) => <Structures structures={rake_structures} />}
      </Loaded>
    </SettingsPage>
  );
}
