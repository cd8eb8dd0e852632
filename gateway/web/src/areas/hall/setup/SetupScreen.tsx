import type { hall } from '@api';
import { useRead } from '../../../api/read';
import { useFormat } from '../../../format';
import { duration } from '../../../format/duration';
import { useText } from '../../../text';
import { Columns } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { weekdays } from '../../offers/words';
import { SettingsPage } from '../../settings/SettingsPage';
import { PackageDialog } from './PackageDialog';
import { Section } from './Section';
import { TableDialog } from './TableDialog';
import { TariffDialog } from './TariffDialog';

type Setup = hall.Tariffs & hall.Tables;

function Tariffs({ tariffs }: hall.Tariffs) {
  const { setup, perHour } = useText().hall;
  const { colon } = useText().failure.marks;
  const format = useFormat();
  const band = ({ days, from, to, adjust }: hall.Band) =>
    [
      ...days.map((day) => format.weekday(weekdays.indexOf(day) + 1)),
      `${from}–${to}`,
      (adjust < 0 ? '−' : '+') + format.percent(Math.abs(adjust)),
    ].join(' ');

  return (
    <Section
      title={setup.tariffs}
      empty={setup.noTariffs}
      add={setup.addTariff}
      items={tariffs}
      describe={(tariff) => [
        perHour(format.brief(tariff.hourly_rate)),
        ...tariff.bands.map(band),
        tariff.grace_seconds > 0 && `${setup.grace}${colon}${tariff.grace_seconds}`,
        tariff.minimum_minutes > 0 && `${setup.minimum}${colon}${tariff.minimum_minutes}`,
        tariff.block_minutes > 0 && `${setup.block}${colon}${tariff.block_minutes}`,
      ]}
      dialog={(close, tariff) => <TariffDialog tariff={tariff} onClose={close} />}
    />
  );
}

function Packages({ packages, tables }: Setup) {
  const { setup } = useText().hall;
  const format = useFormat();
  return (
    <Section
      title={setup.packages}
      empty={setup.noPackages}
      add={setup.addPackage}
      items={packages}
      describe={({ minutes, price, table_ids, is_active }) => [
        duration(minutes),
        format.brief(price),
        tables.flatMap(({ id, name }) => (table_ids.includes(id) ? name : [])).join(', '),
        !is_active && setup.offSale,
      ]}
      dialog={(close, saved) => <PackageDialog saved={saved} tables={tables} onClose={close} />}
    />
  );
}

function Tables({ tables, tariffs }: Setup) {
  const { setup, perHour } = useText().hall;
  const format = useFormat();
  return (
    <Section
      title={setup.tables}
      empty={setup.noTables}
      add={tariffs.length > 0 ? setup.addTables : null}
      items={tables}
      describe={({ type, zone, tariff_id, hourly_rate }) => [
        type,
        zone,
        tariffs.find(({ id }) => id === tariff_id)?.name ?? false,
        hourly_rate !== null && perHour(format.brief(hourly_rate)),
      ]}
      dialog={(close, table) => <TableDialog table={table} tariffs={tariffs} onClose={close} />}
    />
  );
}

/** Head office has no tables or packages. */
export function TariffsScreen() {
  return (
    <SettingsPage>
      <Loaded reading={useRead('GET /api/v1/hall/tariffs', {})}>
        {(prices) => <Tariffs {...prices} />}
      </Loaded>
    </SettingsPage>
  );
}

export function SetupScreen() {
  const t = useText().hall;
  const prices = useRead('GET /api/v1/hall/tariffs', {});
  const tables = useRead('GET /api/v1/hall/tables', {});
  const data = prices.data && tables.data && { ...prices.data, ...tables.data };

  return (
    <SettingsPage>
      <p className="muted">{t.setup.about}</p>
      <Loaded reading={{ data, error: prices.error ?? tables.error }}>
        {(setup) => (
          <Columns
            main={
              <>
                <Tariffs {...setup} />
                <Packages {...setup} />
              </>
            }
            side={<Tables {...setup} />}
          />
        )}
      </Loaded>
    </SettingsPage>
  );
}
