import { Fragment } from 'react';
import { useFormat } from '../../format';
import { Form } from '../../ui/Form';
import { allKinds } from './kinds';
import type { StepProps } from './steps';
import { useWords } from './words';

type Fact = string | false | null | undefined;

export function ReviewStep({ plan, finish, back }: StepProps) {
  const {
    wizard: words,
    kinds: { names },
  } = useWords();
  const format = useFormat();
  const { organisation, owner_email, kinds, venue, tables, rates } = plan;
  const lines: [label: string, facts: Fact[]][] = [
    [words.steps.organisation, [organisation?.name, organisation?.currency]],
    [words.steps.owner, [owner_email]],
    [words.steps.kinds, allKinds.map((kind) => kinds?.[kind] && names[kind])],
    [words.steps.venue, [venue?.name, venue?.code, venue?.zone]],
    [
      words.steps.tables,
      [
        ...(tables?.cue_tables ?? []).map(({ type, count }) => `${type} × ${count}`),
        tables && tables.poker_tables > 0 && `${words.pokerTables} × ${tables.poker_tables}`,
      ],
    ],
    [
      words.steps.rates,
      [
        ...(rates?.hourly_rates ?? []).map(({ type, hourly_rate }) =>
          words.anHour(type, format.money(hourly_rate)),
        ),
        rates?.percentage ? words.rakeOf(format.percent(rates.percentage)) : null,
        rates?.cap ? words.upTo(format.money(rates.cap)) : null,
      ],
    ],
  ];

  return (
    <Form submit={words.finish} aside={back} onSubmit={finish}>
      <dl className="facts">
        {lines
          .filter(([, facts]) => facts.some(Boolean))
          .map(([label, facts]) => (
            <Fragment key={label}>
              <dt>{label}</dt>
              <dd>{facts.filter(Boolean).join(' · ')}</dd>
            </Fragment>
          ))}
      </dl>
      <p className="muted">{words.reviewHint}</p>
    </Form>
  );
}
