import type { feed, rakeback } from '@api';
import { useState } from 'react';
import { useParams } from 'wouter';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { ChoiceField, optionsOf } from '../../../ui/fields';
import { Figures } from '../../../ui/figures';
import { Table, type Column } from '../../../ui/Table';
import type { Days } from '../../reports/days';
import { ReportCard } from '../../reports/ReportCard';
import { WithDays } from '../../reports/ReportPage';
import { MethodField } from '../MethodField';
import { currencyName, useWords } from '../words';
import { FeedPage } from './FeedPage';

const mostShown = 500;

interface Props {
  total: feed.RakeRow;
  rows: feed.RakeRow[];
  grouping: feed.RakeGrouping;
}

function InOneCurrency({ total, rows, grouping }: Props) {
  const t = useText();
  const words = useWords();
  const format = useFormat();
  const { money, signed } = format.inCurrency(total.currency);
  const nameOf = ({ label, player_name }: feed.RakeRow) =>
    grouping === 'day' ? format.day(label) : label || (player_name ?? t.common.unknown);
  const columns: Column<feed.RakeRow>[] = [
    { title: words.report.groupings[grouping], names: true, cell: nameOf },
    { title: words.hands, cell: (row) => format.number(row.hands) },
    { title: words.rake, cell: (row) => money(row.rake) },
  ];
  if (grouping === 'player')
    columns.push({ title: words.result, cell: ({ result }) => result !== null && signed(result) });

  return (
    <>
      <Figures
        figures={[
          [words.currency, currencyName(total, words)],
          [words.hands, format.number(total.hands)],
          [words.rake, money(total.rake)],
        ]}
      />
      <Table
        rows={rows.slice(0, mostShown)}
        // Two tables may have one name.
        keyOf={(row) => String(rows.indexOf(row))}
        columns={columns}
      />
      {rows.length > mostShown && (
        <p className="muted">{words.report.first(format.number(mostShown))}</p>
      )}
    </>
  );
}

function Rake({ days }: { days: Days }) {
  const t = useText();
  const words = useWords();
  const feed_id = useParams<{ id: string }>().id;
  const [grouping, setGrouping] = useState<feed.RakeGrouping>('day');
  const [method, setMethod] = useState<rakeback.Method>('weighted');
  const isByPlayer = grouping === 'player';
  return (
    <ReportCard
      route="GET /api/v1/feeds/{feed_id}/rake"
      request={{ feed_id, ...days, group_by: grouping, method }}
      file={`online-rake-by-${grouping}${isByPlayer ? `-${method}` : ''}`}
      words={{ heading: t.reports.rake.heading, none: words.report.none }}
      controls={
        <>
          <ChoiceField
            label={t.reports.groupBy}
            options={optionsOf(words.report.groupings)}
            value={grouping}
            onChange={setGrouping}
          />
          {isByPlayer && <MethodField value={method} onChange={setMethod} />}
        </>
      }
    >
      {({ totals, rows }) =>
        totals.map((total) => (
          <InOneCurrency
            key={total.currency ?? total.money_type}
            total={total}
            rows={rows.filter(
              (row) => row.currency === total.currency && row.money_type === total.money_type,
            )}
            grouping={grouping}
          />
        ))
      }
    </ReportCard>
  );
}

export function RakeScreen({ params }: { params: { id: string } }) {
  return <FeedPage id={params.id}>{() => <WithDays report={Rake} />}</FeedPage>;
}
