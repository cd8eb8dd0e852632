import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { withQuery } from '../../api/routes';
import { useFormat } from '../../format';
import { optionsOf } from '../../ui/fields';
import { Badge, Figures } from '../../ui/figures';
import { Card } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { before } from '../reports/days';
import type { Report } from './imports';
import { useWords } from './words';

function useFigures(report: Report): [string, ReactNode][] {
  const { kinds, fields, figures } = useWords();
  const { number, money } = useFormat();
  if ('items' in report) return [[figures.items, number(report.items)]];
  if ('members' in report) {
    return [
      [kinds.members, number(report.members)],
      [fields.members.credit, money(report.credit)],
      [fields.members.points, number(report.points)],
      [fields.members.stamps, number(report.stamps)],
    ];
  }
  return [
    [figures.invoices, number(report.invoices)],
    [figures.lines, number(report.lines)],
    [figures.total, money(report.total)],
  ];
}

/** The file's sums, to hold against the old till's own, and what becomes of its records. */
export function Summary({ report }: { report: Report }) {
  const words = useWords();
  const { number, days } = useFormat();
  const effects = optionsOf(words.effects).filter(([effect]) => report.tally[effect] > 0);
  return (
    <>
      <Figures figures={useFigures(report)} />
      <p className="row wraps">
        {'invoices' in report && <span>{days(report.from, report.to)}</span>}
        {effects.map(([effect, label]) => (
          <Badge key={effect} tone={effect === 'replaced' ? 'warning' : undefined}>
            {words.counted(label, number(report.tally[effect]))}
          </Badge>
        ))}
      </p>
      {'members' in report && report.new_tiers.length > 0 && (
        <Notice tone="info">{words.newTiers(report.new_tiers)}</Notice>
      )}
      {report.unread.length > 0 && <p className="muted">{words.unread(report.unread)}</p>}
    </>
  );
}

/** Where to see what was imported. A report takes a year of days at most. */
function placeOf(report: Report): [kind: 'members' | 'menu' | 'sales', path: string] {
  if ('members' in report) return ['members', '/players'];
  if ('items' in report) return ['menu', '/settings/catalogue'];
  const yearBefore = before(report.to, 365);
  const from = report.from < yearBefore ? yearBefore : report.from;
  return ['sales', withQuery('/reports/revenue', { from, to: report.to })];
}

export function Done({ report }: { report: Report }) {
  const words = useWords();
  const [kind, path] = placeOf(report);
  return (
    <Card
      title={words.done}
      actions={
        <Link className="button" href={path}>
          {words.see[kind]}
        </Link>
      }
    >
      <Summary report={report} />
    </Card>
  );
}
