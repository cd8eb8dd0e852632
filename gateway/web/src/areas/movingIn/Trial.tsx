import type { moving_in } from '@api';
import { useState } from 'react';
import { isRefused } from '../../api/failures';
import { upload } from '../../api/send';
import { CheckField, ChoiceField, optionsOf, TextField } from '../../ui/fields';
import { Form } from '../../ui/Form';
import { Card } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Notice } from '../../ui/Notice';
import { isDay } from '../reports/days';
import { Fault } from './Fault';
import { routeFor, useTrial, type Chosen, type Options, type Report } from './imports';
import { Records } from './Records';
import { Summary } from './Summary';
import { useWords } from './words';

interface Props {
  kind: moving_in.Subject;
  file: Chosen;
  /** The sheet and the columns. */
  layout: Options;
  onLeaveOut: (field: string) => void;
  onDone: (report: Report) => void;
}

function Preview({ report, send }: { report: Report; send: (replace: boolean) => Promise<void> }) {
  const words = useWords();
  const [replace, setReplace] = useState(false);
  const { added, extended, replaced } = report.tally;
  return (
    <Card title={words.preview}>
      <Summary report={report} />
      <Records report={report} />
      {added + extended + replaced === 0 ? (
        <Notice tone="good">{words.nothingNew}</Notice>
      ) : (
        <Form
          submit={words.confirm}
          onSubmit={replaced > 0 && !replace ? null : () => send(replace)}
        >
          {replaced > 0 && (
            <>
              <Notice tone="warning">{words.differs}</Notice>
              <CheckField label={words.replace} value={replace} onChange={setReplace} />
            </>
          )}
        </Form>
      )}
    </Card>
  );
}

/** Tries the file without recording it, and asks only the questions that its refusals raise. */
export function Trial({ kind, file, layout, onLeaveOut, onDone }: Props) {
  const words = useWords();
  const [answers, setAnswers] = useState<Options>({});
  const answer = (more: Options) => setAnswers({ ...answers, ...more });
  const { dates, date, daily_numbers } = answers;
  const options = { ...layout, ...answers, date: date && isDay(date) ? date : undefined };
  const trial = useTrial(kind, file, options);
  const asked = isRefused(trial.error, 'invalid_file') ? trial.error.refused.details.field : null;

  async function send(replace: boolean) {
    onDone(await upload(routeFor(kind), { ...options, replace }, file.bytes));
  }

  return (
    <>
      {(asked === 'dates' || dates) && (
        <ChoiceField
          label={words.dates}
          value={dates ?? undefined}
          options={optionsOf(words.dateOrders)}
          onChange={(dates) => answer({ dates })}
        />
      )}
      {(asked === 'date' || date !== undefined) && (
        <TextField
          type="date"
          label={words.date}
          value={date ?? ''}
          onChange={(date) => answer({ date })}
        />
      )}
      {(asked === 'daily_numbers' || daily_numbers) && (
        <CheckField
          label={words.dailyNumbers}
          value={daily_numbers ?? false}
          onChange={(daily_numbers) => answer({ daily_numbers })}
        />
      )}
      {!trial.error && (
        <Loaded reading={trial}>{(report) => <Preview report={report} send={send} />}</Loaded>
      )}
      {trial.error && asked !== 'dates' && asked !== 'date' && (
        <Fault kind={kind} error={trial.error} onLeaveOut={onLeaveOut} onRetry={trial.refetch} />
      )}
    </>
  );
}
