import type { office } from '@api';
import { useSearchParams } from 'wouter';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { BarChart } from '../../ui/BarChart';
import { ChoiceField, optionsOf } from '../../ui/fields';
import { Figures } from '../../ui/figures';
import { Table } from '../../ui/Table';
import { useWords } from '../chain/words';
import type { Days } from '../reports/days';
import { ReportCard } from '../reports/ReportCard';
import { DaysPage } from './DaysPage';

/** The chart has the venues that took most, and the table has them all. */
const mostBars = 12;

function Growth({ rate }: { rate: number | null }) {
  const { percent } = useFormat();
  if (rate === null) return '—';
  const [tone, sign] = rate > 0 ? ['gain', '+'] : rate < 0 ? ['loss', '−'] : ['', ''];
  return (
    <span className={`amount ${tone}`}>
      {sign + percent(Math.round(Math.abs(rate) * 1000) / 1000)}
    </span>
  );
}

/** Currencies are never added together, so each has its own totals, chart and table. */
function InCurrency({ total, all }: { total: office.RevenueTotal; all: office.RevenueRow[] }) {
  const t = useText();
  const { revenue: words, venue } = useWords();
  const { money } = useFormat().inCurrency(total.currency);
  const rows = all
    .filter(({ currency }) => currency === total.currency)
    .sort((a, b) => b.revenue - a.revenue);
  const ifAny = (amount: number | null) => (amount === null ? '—' : money(amount));
  return (
    <>
      <Figures
        figures={[
          [t.chain.revenue, money(total.revenue)],
          [t.reports.rake.title, money(total.rake)],
          [words.earlier, money(total.earlier_revenue)],
          [words.likeForLike, <Growth rate={total.growth} />],
        ]}
      />
      <BarChart
        title={words.heading}
        bars={rows.slice(0, mostBars).map(({ name, revenue }) => ({ label: name, value: revenue }))}
        write={money}
      />
      <Table
        rows={rows}
        keyOf={({ venue_id }) => venue_id}
        columns={[
          { title: venue, names: true, cell: ({ name }) => name },
          { title: t.chain.revenue, cell: (row) => money(row.revenue) },
          { title: t.reports.rake.title, cell: (row) => money(row.rake) },
          { title: words.perDay, minor: true, cell: (row) => ifAny(row.per_day) },
          { title: words.perTable, minor: true, cell: (row) => ifAny(row.per_table_day) },
          { title: words.earlier, minor: true, cell: (row) => money(row.earlier_revenue) },
          { title: words.likeForLike, cell: (row) => <Growth rate={row.growth} /> },
        ]}
      />
    </>
  );
}

function Revenue({ days }: { days: Days }) {
  const words = useWords().revenue;
  const format = useFormat();
  const [search, setSearch] = useSearchParams();
  const options = optionsOf<office.Comparison>(words.comparisons);
  const compare = options.find(([option]) => option === search.get('compare'))?.[0] ?? 'period';
  const choose = (compare: office.Comparison) =>
    setSearch({ ...Object.fromEntries(search), compare }, { replace: true });
  return (
    <ReportCard
      route="GET /api/v1/office/revenue"
      request={{ ...days, compare }}
      file="revenue-by-venue"
      words={words}
      tells={(row) => row.days > 0 || row.earlier_days > 0}
      controls={
        <ChoiceField label={words.compare} options={options} value={compare} onChange={choose} />
      }
    >
      {({ totals, rows, earlier_from, earlier_to }) => (
        <>
          {totals.map((total) => (
            <InCurrency key={total.currency} total={total} all={rows} />
          ))}
          <p className="muted">{words.against(format.days(earlier_from, earlier_to))}</p>
        </>
      )}
    </ReportCard>
  );
}

export function RevenueScreen() {
  return <DaysPage title={useText().chain.revenue} report={Revenue} />;
}
