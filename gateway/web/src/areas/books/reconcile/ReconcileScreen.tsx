import type { audit } from '@api';
import { useState } from 'react';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { TextField } from '../../../ui/fields';
import { Figures } from '../../../ui/figures';
import { Card } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { useMay } from '../../staff/caller';
import { BooksTabs } from '../BooksTabs';
import { Findings, Unlisted } from '../runs/Findings';
import { Outcome } from '../runs/Outcome';
import { useRun } from '../runs/useRun';

function Repair({ faults, onApply }: { faults: audit.Finding[]; onApply: () => Promise<unknown> }) {
  const words = useText().books.reconcile;
  const may = useMay();
  if (!may.maintain) return <p className="muted">{words.byOthers}</p>;
  return (
    <>
      <p className="muted">{may.own ? words.byOwner : words.bySupport}</p>
      {(may.own || faults.some(({ check }) => check === 'rows')) && (
        <div className="row">
          <Button look="primary" onPress={onApply}>
            {words.apply}
          </Button>
        </div>
      )}
    </>
  );
}

interface ReportProps {
  report: audit.Report;
  day?: string | null;
  onApply: () => Promise<unknown>;
}

function Report({ report, day, onApply }: ReportProps) {
  const t = useText();
  const { reconcile: words, runs } = t.books;
  const format = useFormat();
  const { events, rows, faults, repaired, notices } = report;
  return (
    <>
      <Notice tone={faults.length > 0 ? 'warning' : 'good'}>
        <p>{faults.length > 0 ? words.unsound : words.sound}</p>
        {day && <p className="muted">{words.onlyDay(format.day(day))}</p>}
      </Notice>
      <Figures
        figures={[
          [t.audit.events, format.number(events)],
          [words.rows, format.number(rows ?? 0)],
          [runs.faults, format.number(faults.length)],
          [words.notices, format.number(notices.length)],
        ]}
      />
      {faults.length > 0 && (
        <Card title={runs.faults}>
          <Repair faults={faults} onApply={onApply} />
          <Findings findings={faults} />
        </Card>
      )}
      {repaired.length > 0 && (
        <Card title={runs.repaired}>
          <Findings findings={repaired} />
        </Card>
      )}
      {notices.length > 0 && (
        <Card title={words.notices}>
          <p className="muted">{words.noticesHint}</p>
          <Findings findings={notices} closable />
        </Card>
      )}
      <Unlisted {...report} />
    </>
  );
}

export function ReconcileScreen() {
  const words = useText().books.reconcile;
  const run = useRun('reconcile');
  const [chosen, setChosen] = useState(run.request?.day ?? '');
  return (
    <BooksTabs>
      <Card title={words.heading}>
        <p className="muted">{words.hint}</p>
        <div className="row run-options">
          <TextField label={words.day} type="date" value={chosen} onChange={setChosen} />
          <Button
            look="primary"
            disabled={run.isRunning}
            onPress={() => run.start({ day: chosen || undefined })}
          >
            {words.dryRun}
          </Button>
        </div>
      </Card>
      <Outcome of={run}>
        {/* What is applied is what was shown, whatever the field has said since. */}
        {(report, { day }) => (
          <Report report={report} day={day} onApply={() => run.start({ day, apply: true })} />
        )}
      </Outcome>
    </BooksTabs>
  );
}
