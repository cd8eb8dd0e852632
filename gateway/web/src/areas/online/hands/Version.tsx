import type { feed } from '@api';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { optionsOf } from '../../../ui/fields';
import { Badge, Figures } from '../../../ui/figures';
import { Card } from '../../../ui/layout';
import { Table, type Column } from '../../../ui/Table';
import { stakesOf, useWords } from '../words';

type Part = feed.PartView;

export function Version({ of, source }: { of: feed.VersionView; source: feed.Source }) {
  const t = useText();
  const words = useWords();
  const amounts = useFormat().inCurrency(of.currency);
  const { money, signed } = amounts;
  const { parts } = of;
  const known = (amount: number | null, write = money) => (amount === null ? '—' : write(amount));
  const keyOf = (part: Part) => String(parts.indexOf(part));

  const player: Column<Part> = {
    title: t.fields.player_id,
    names: true,
    cell: (part) => part.player_name ?? t.common.unknown,
  };
  const insurance: Column<Part>[] = [
    { title: words.hand.fee, cell: (part) => money(part.insurance_fee) },
    { title: words.hand.claim, cell: (part) => money(part.insurance_claim) },
  ];
  const isInsured = parts.some((part) => part.insurance_fee !== 0 || part.insurance_claim !== 0);
  const figures: [string, string][] = [
    [t.fields.stakes, stakesOf(of.stakes, amounts)],
    [t.fields.pot, money(of.pot)],
    [words.rake, money(of.rake)],
  ];
  // A history's table has a name, and a number that means nothing to anyone.
  if (source === 'platform') figures.unshift([t.fields.table_id, String(of.table_number)]);
  if (of.unclaimed !== 0) figures.push([words.totals.flows.unclaimed, money(of.unclaimed)]);

  return (
    <Card
      title={words.hand.version(of.version)}
      actions={of.is_booked && <Badge tone="good">{words.hand.booked}</Badge>}
    >
      <Figures figures={figures} />
      <Table
        rows={parts}
        keyOf={keyOf}
        columns={[
          player,
          { title: words.hand.before, minor: true, cell: (part) => known(part.stack_before) },
          { title: words.hand.putIn, cell: (part) => money(part.contributed) },
          ...(isInsured ? insurance : []),
          { title: words.hand.after, minor: true, cell: (part) => known(part.stack_after) },
          { title: words.result, cell: (part) => known(part.result, signed) },
        ]}
      />
      <strong>{words.hand.shares}</strong>
      <Table
        rows={parts}
        keyOf={keyOf}
        columns={[
          player,
          ...optionsOf(words.methods).map(([method, title]) => ({
            title,
            cell: (part: Part) => money(part.shares[method]),
          })),
        ]}
      />
    </Card>
  );
}
