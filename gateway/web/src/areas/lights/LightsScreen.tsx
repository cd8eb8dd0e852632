import { usePolled } from '../../api/poll';
import { Card } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Empty } from '../../ui/Notice';
import { SettingsPage } from '../settings/SettingsPage';
import { BrokerCard } from './BrokerCard';
import { LampRow } from './LampRow';
import { useWords } from './words';

export function LightsScreen() {
  const words = useWords();
  // A lamp that was lit by hand goes out with no event.
  const reading = usePolled('GET /api/v1/lights', {}, 5000);
  const connection = usePolled('GET /api/v1/lights/connection', {}, 2000);
  const heard = connection.error ? undefined : connection.data;
  return (
    <SettingsPage>
      <Loaded reading={reading}>
        {(lights) => (
          <>
            <BrokerCard settings={lights.settings} connection={heard} />
            <Card title={words.lamps}>
              {lights.lamps.length === 0 ? (
                <Empty>{words.noTables}</Empty>
              ) : (
                <ul className="list">
                  {lights.lamps.map((lamp) => (
                    <LampRow key={lamp.table_id} lamp={lamp} lights={lights} connection={heard} />
                  ))}
                </ul>
              )}
            </Card>
          </>
        )}
      </Loaded>
    </SettingsPage>
  );
}
