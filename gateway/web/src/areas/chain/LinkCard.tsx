import type { chain } from '@api';
import { send } from '../../api/send';
import { useFormat } from '../../format';
import { Code } from '../../ui/Code';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/Form';
import { Card } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { announce } from '../../ui/toasts';
import { useMay } from '../staff/caller';
import { useWords } from './words';

function State({ link }: { link: chain.LinkView }) {
  const words = useWords().link;
  const { standing, is_syncing, organisation, trouble } = link;
  const detail = trouble && (
    <p className="muted" lang="en">
      {trouble}
    </p>
  );
  if (standing !== 'in_step')
    return (
      <Notice tone="warning">
        {words.standings[standing]}
        {detail}
      </Notice>
    );
  if (!is_syncing)
    return (
      <>
        <Notice tone={organisation ? 'warning' : 'info'}>{words.off}</Notice>
        <Code>baize serve --sync NATS_URL</Code>
      </>
    );
  if (!organisation)
    return (
      <Notice tone="info">
        {words.unjoined}
        {detail}
      </Notice>
    );
  if (trouble || !link.heard_at)
    return (
      <Notice tone="warning">
        {words.troubled}
        {detail}
      </Notice>
    );
  return <Notice tone="good">{words.standings.in_step}</Notice>;
}

/** It asks first, because credit that is spent twice cannot be called back. */
function ResumeButton() {
  const words = useWords().link;

  async function resume() {
    await send('POST /api/v1/chain/resume-wallets', {});
    announce(words.resumed);
  }

  return (
    <DialogButton
      dialog={(close) => (
        <FormDialog title={words.resume} submit={words.resume} onSubmit={resume} onClose={close}>
          <Notice tone="warning">{words.resumeHint}</Notice>
        </FormDialog>
      )}
    >
      {words.resume}
    </DialogButton>
  );
}

export function LinkCard({ link }: { link: chain.LinkView }) {
  const words = useWords();
  const { number, moment } = useFormat();
  const may = useMay();
  const { position, delivered, heard_at } = link;
  return (
    <Card title={words.link.title}>
      <State link={link} />
      <dl className="facts">
        <dt>{words.behind}</dt>
        <dd>{delivered === null ? '—' : number(Math.max(0, position - delivered))}</dd>
        <dt>{words.heard}</dt>
        <dd>{heard_at ? moment(heard_at) : '—'}</dd>
      </dl>
      {link.standing === 'restored' && may.write && <ResumeButton />}
    </Card>
  );
}
