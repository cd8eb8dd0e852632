import type { printing } from '@api';
import { useState } from 'react';
import { useLive, useRead } from '../../api/read';
import { batched } from '../../api/routes';
import { send } from '../../api/send';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { DialogButton } from '../../ui/DialogButton';
import { ChoiceField } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';
import { Card, Page } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Empty } from '../../ui/Notice';
import { facts } from '../offers/words';
import { useMay } from '../staff/caller';
import { drawerName } from '../till/shifts/names';
import './printing.css';
import { useWords } from './words';

const again = 'POST /api/v1/print-jobs/{job_id}/again';
const dismissal = 'DELETE /api/v1/print-jobs/{job_id}';

function useTitle({ topic, ticket_kind, about, table }: printing.Job): string {
  const t = useText();
  const words = useWords();
  if (ticket_kind) return facts(words.queue.tickets[ticket_kind](about), table);
  if (topic === 'receipt') return `${t.till.paper.receipt} ${about}`;
  if (topic === 'credit_note') return `${t.till.paper.creditNote} ${about}`;
  if (topic === 'shift_slip') return facts(t.till.shifts.slip, drawerName(about, t));
  return words.printers.testPage;
}

interface MoveProps {
  job: printing.Job;
  others: printing.Printer[];
  onClose: () => void;
}

function MoveDialog({ job, others, onClose }: MoveProps) {
  const words = useWords().queue;
  const [printer_id, setPrinter] = useState(others[0]?.id);
  return (
    <FormDialog
      title={useTitle(job)}
      submit={words.print}
      onSubmit={() => send(again, { job_id: job.id, printer_id })}
      onClose={onClose}
    >
      <ChoiceField
        label={words.printer}
        options={others.map(({ id, setup }) => [id, setup.name])}
        value={printer_id}
        onChange={setPrinter}
      />
    </FormDialog>
  );
}

function JobRow({ job, printers }: { job: printing.Job; printers: printing.Printer[] }) {
  const t = useText();
  const { queue: words, states, printerFaults } = useWords();
  const { moment } = useFormat();
  const title = useTitle(job);
  const isStalled = job.state === 'failed' || job.state === 'in_doubt';
  const others = printers.filter(({ id }) => id !== job.printer_id);
  const request = { job_id: job.id };
  return (
    <li className="item printing-row" aria-label={title}>
      <div>
        <strong>{title}</strong>
        <p className="muted">{facts(job.printer, moment(job.at), job.copy && t.till.paper.copy)}</p>
        <p>
          <span className="badge">
            {states.print[job.state === 'underway' && job.fault ? 'queued' : job.state]}
          </span>{' '}
          {job.fault && (printerFaults[job.fault] ?? t.messages.faults[job.fault])}
        </p>
      </div>
      {useMay().write && (
        <div className="row">
          {isStalled && others.length < printers.length && (
            <Button look="primary" onPress={() => send(again, request)}>
              {words.again}
            </Button>
          )}
          {others.length > 0 && (
            <DialogButton
              dialog={(close) => <MoveDialog job={job} others={others} onClose={close} />}
            >
              {words.elsewhere}
            </DialogButton>
          )}
          <Button onPress={() => send(dismissal, request)}>{t.messages.dismiss}</Button>
        </div>
      )}
    </li>
  );
}

function JobList({ jobs }: { jobs: printing.Job[] }) {
  const printers = useRead('GET /api/v1/printers', {}).data?.printers ?? [];
  return (
    <ul className="list">
      {jobs.map((job) => (
        <JobRow key={job.id} job={job} printers={printers} />
      ))}
    </ul>
  );
}

function Jobs({ stalled, queued }: printing.Jobs) {
  const t = useText();
  const words = useWords().queue;
  const may = useMay();
  const dismissAll = () =>
    send('POST /api/v1/batch', {
      commands: stalled.map(({ id }) => batched(dismissal, { job_id: id })),
    });
  return (
    <>
      {stalled.length > 0 && (
        <Card
          title={words.stalled}
          actions={
            may.write &&
            stalled.length > 1 && <Button onPress={dismissAll}>{t.messages.dismissAll}</Button>
          }
        >
          {stalled.some(({ state }) => state === 'in_doubt') && (
            <p className="muted">{words.lookFirst}</p>
          )}
          <JobList jobs={stalled} />
        </Card>
      )}
      <Card title={words.queued}>
        {queued.length > 0 ? <JobList jobs={queued} /> : <Empty>{words.empty}</Empty>}
      </Card>
    </>
  );
}

export function Queue() {
  return (
    <Loaded reading={useLive('GET /api/v1/print-jobs', {})}>{(jobs) => <Jobs {...jobs} />}</Loaded>
  );
}

export function QueueScreen() {
  return (
    <Page title={useWords().queue.title}>
      <Queue />
    </Page>
  );
}
