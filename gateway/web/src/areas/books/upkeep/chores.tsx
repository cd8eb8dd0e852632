import type { audit, upkeep } from '@api';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { FileButton } from '../../../ui/files';
import { Card } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { complain } from '../../../ui/toasts';
import { useMay } from '../../staff/caller';
import { Findings, Unlisted } from '../runs/Findings';
import { Outcome } from '../runs/Outcome';
import { useRun } from '../runs/useRun';
import { PlacesButton } from './PlacesButton';

interface Props {
  status: upkeep.Status;
}

function LastTime({ chore: { tried_at, error, done_at, position } }: { chore: upkeep.Chore }) {
  const words = useText().upkeep;
  const { moment } = useFormat();
  return (
    <>
      {error !== null && tried_at && (
        <Notice tone="warning">
          {words.failed(moment(tried_at))} <span lang="en">{error}</span>
        </Notice>
      )}
      <p>{done_at ? words.done(moment(done_at), position) : words.never}</p>
    </>
  );
}

function Verdict({ report, passed }: { report: audit.Report; passed: string | null }) {
  const words = useText().upkeep;
  if (report.faults.length === 0) return <Notice tone="good">{passed}</Notice>;
  return (
    <>
      <Notice tone="warning">{words.stopped}</Notice>
      <Findings findings={report.faults} />
      <Unlisted {...report} />
    </>
  );
}

export function BackupCard({ status: { backup_folder, backup } }: Props) {
  const words = useText().upkeep.backup;
  const may = useMay();
  const { bytes } = useFormat();
  const run = useRun('backup');
  const passed = (made: audit.Backup | null) =>
    made && words.passed(made.number, bytes(made.new_bytes), made.kept);
  return (
    <Card title={words.title}>
      {backup_folder && <p className="muted">{words.nightly(backup_folder)}</p>}
      <LastTime chore={backup} />
      {may.maintain && (
        <div className="row">
          <Button disabled={!backup_folder || run.isRunning} onPress={() => run.start()}>
            {words.run}
          </Button>
          <PlacesButton isUrgent={!backup_folder} />
        </div>
      )}
      <Outcome of={run}>
        {(report) => <Verdict report={report} passed={passed(report.backup)} />}
      </Outcome>
    </Card>
  );
}

/** One more than the server takes, so that it refuses a wrong file and need not be sent it all. */
const checkpointBytes = 20_001;

export function VerifyCard({ status }: Props) {
  const words = useText().upkeep.verify;
  const run = useRun('verify');

  async function verifyAgainst(file: File) {
    await run.start({ checkpoint: await file.slice(0, checkpointBytes).text() });
  }

  return (
    <Card title={words.title}>
      <p className="muted">{words.hint}</p>
      <LastTime chore={status.verify} />
      <div className="row">
        <Button disabled={run.isRunning} onPress={() => run.start()}>
          {words.run}
        </Button>
        <FileButton
          disabled={run.isRunning}
          onChoose={(file) => void verifyAgainst(file).catch(complain)}
        >
          {words.against}
        </FileButton>
      </div>
      <Outcome of={run}>
        {(report, { checkpoint }) => (
          <Verdict report={report} passed={checkpoint ? words.extends : words.passed} />
        )}
      </Outcome>
    </Card>
  );
}

export function RebuildCard() {
  const words = useText().upkeep.rebuild;
  const may = useMay();
  const run = useRun('rebuild');
  return (
    <Card title={words.title}>
      <p className="muted">{words.hint}</p>
      <div className="row">
        <Button disabled={run.isRunning} onPress={() => run.start({ compare_only: true })}>
          {words.compare}
        </Button>
        {may.maintain && (
          <Button disabled={run.isRunning} onPress={() => run.start()}>
            {words.run}
          </Button>
        )}
      </div>
      <Outcome of={run}>
        {(report, { compare_only }) => (
          <Verdict report={report} passed={compare_only ? words.same : words.passed} />
        )}
      </Outcome>
    </Card>
  );
}

export function CheckpointsCard({ status: { sends_checkpoints, checkpoints } }: Props) {
  const words = useText().upkeep.checkpoints;
  return (
    <Card title={words.title}>
      <p className="muted">{sends_checkpoints ? words.on : words.off}</p>
      {(sends_checkpoints || checkpoints.error) && <LastTime chore={checkpoints} />}
      {useMay().own && (
        <div className="row">
          <PlacesButton />
        </div>
      )}
    </Card>
  );
}
