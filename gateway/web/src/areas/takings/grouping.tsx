import type { takings } from '@api';
import { useSearchParams } from 'wouter';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { ChoiceField } from '../../ui/fields';
import type { Days } from '../reports/days';

export const periods = ['day', 'week', 'month'] as const;

/** The grouping and its field. It lives in the address, so that it outlasts a look at a total. */
export function useGrouping<G extends takings.Grouping>(offered: readonly G[], usual: G) {
  const t = useText();
  const [search, setSearch] = useSearchParams();
  const grouping = offered.find((by) => by === search.get('by')) ?? usual;
  const names = { ...t.reports.groupings, ...t.takings.groupings };
  const field = (
    <ChoiceField<G>
      label={t.reports.groupBy}
      options={offered.map((by) => [by, names[by]])}
      value={grouping}
      onChange={(by) => setSearch({ ...Object.fromEntries(search), by }, { replace: true })}
    />
  );
  return { grouping, title: names[grouping], field };
}

/** A week or a month is cut to the report's own days, so it is named by the days it covers. */
export function usePeriodName() {
  const format = useFormat();
  return ({ from, to }: Days) => (from === to ? format.day(from) : format.days(from, to));
}
