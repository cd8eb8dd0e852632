import type { cage } from '@api';
import { Link } from 'wouter';
import { useLive } from '../../api/read';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Figures } from '../../ui/figures';
import { Icon } from '../../ui/Icon';
import { Card, Columns, Page } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Empty } from '../../ui/Notice';
import { Table } from '../../ui/Table';
import { useMay } from '../staff/caller';
import { Counter } from './Counter';
import { Slips } from './Slips';

function Trays({ trays }: { trays: cage.TrayView[] }) {
  const t = useText();
  const { money } = useFormat();
  return (
    <Card title={t.cage.atTheTables}>
      {trays.length === 0 ? (
        <Empty>{t.cage.noTrays}</Empty>
      ) : (
        <Table
          rows={trays}
          keyOf={(tray) => tray.table_id}
          columns={[
            { title: t.fields.table_id, names: true, cell: (tray) => tray.table_number },
            { title: t.cage.tray, cell: (tray) => money(tray.chips) },
            { title: t.cage.dropBox, cell: (tray) => money(tray.drop_box) },
          ]}
        />
      )}
    </Card>
  );
}

function Holdings({ held }: { held: cage.CageView | cage.CounterView }) {
  const t = useText();
  const { money } = useFormat();
  const owed: [string, string][] = [
    [t.cage.outstanding, money(held.chips_outstanding)],
    [t.cage.jackpotOwed, money(held.jackpot)],
  ];
  if (!('cash' in held)) return <Figures figures={owed} />;
  return (
    <Figures
      figures={[
        [t.cage.cashHeld, money(held.cash)],
        [t.cage.chipsHeld, money(held.chips)],
        ...owed,
      ]}
    />
  );
}

export function CageScreen() {
  const t = useText();
  const may = useMay();
  const route = may.oversee ? 'GET /api/v1/cash/cage' : 'GET /api/v1/cash/cage/counter';
  const count = (
    <Link href="/cage/count" className="button">
      <Icon name="check" />
      {t.cage.count.title}
    </Link>
  );
  return (
    <Page title={t.cage.title} actions={may.write && count}>
      <Loaded reading={useLive(route, {})}>
        {(held) => (
          <>
            <Holdings held={held} />
            {may.write && <Counter jackpot={held.jackpot} />}
            <Columns main={<Slips />} side={<Trays trays={held.trays} />} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
