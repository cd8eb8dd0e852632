import type { feed } from '@api';
import { useState } from 'react';
import { useRead } from '../../../api/read';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { ChoiceField, TextField, type Options } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { Loaded } from '../../../ui/Loaded';
import { announce } from '../../../ui/toasts';
import { useWords } from '../words';
import { sentenceOf } from './sentence';

interface VersionProps {
  hand: feed.ShowHand;
  value: string | undefined;
  onChange: (version: string) => void;
}

function VersionField({ hand, ...field }: VersionProps) {
  const t = useText();
  const words = useWords();
  const { inCurrency } = useFormat();
  const describe = ({ version, currency, pot, rake }: feed.VersionView) => {
    const { money } = inCurrency(currency);
    return `${words.hand.version(version)} · ${t.fields.pot} ${money(pot)} · ${words.rake} ${money(rake)}`;
  };
  return (
    <Loaded reading={useRead('GET /api/v1/feeds/{feed_id}/hands/{number}', hand)}>
      {({ versions }) => (
        <ChoiceField
          label={words.findings.rightVersion}
          options={versions.map((each) => [String(each.version), describe(each)])}
          {...field}
        />
      )}
    </Loaded>
  );
}

interface Props {
  feed_id: string;
  finding: feed.FindingView;
  onClose: () => void;
}

export function DecisionDialog({ feed_id, finding, onClose }: Props) {
  const t = useText();
  const online = useWords();
  const words = online.findings;
  const format = useFormat();
  const isConflict = finding.code === 'hand_conflict';
  const [decision, setDecision] = useState<feed.Decision | undefined>(
    isConflict ? 'version' : finding.may_be_top_up ? undefined : 'write_off',
  );
  const [version, setVersion] = useState<string>();
  const [reason, setReason] = useState('');

  const topUp = finding.difference > 0 ? words.missedTopUp : words.repeatedTopUp;
  const decisions: Options<feed.Decision> = [
    ...(finding.may_be_top_up ? [['top_up', topUp] as const] : []),
    ['write_off', words.writeOff],
  ];

  async function decide(decision: feed.Decision) {
    await send('POST /api/v1/feeds/{feed_id}/findings/{finding_id}/decision', {
      feed_id,
      finding_id: finding.id,
      decision,
      version: version ? Number(version) : undefined,
      reason: reason.trim(),
    });
    announce(words.decided);
  }

  const isReady = decision && reason.trim() && (version ?? !isConflict);
  return (
    <FormDialog
      title={t.feeds.codes[finding.code]}
      submit={words.decide}
      onSubmit={isReady ? () => decide(decision) : null}
      onClose={onClose}
    >
      <p>{sentenceOf(finding, online, format)}</p>
      {isConflict ? (
        <VersionField
          hand={{ feed_id, number: finding.hand ?? 0 }}
          value={version}
          onChange={setVersion}
        />
      ) : (
        <ChoiceField
          label={words.decision}
          options={decisions}
          value={decision}
          onChange={setDecision}
        />
      )}
      {decision === 'write_off' && <p className="muted">{words.writeOffHint}</p>}
      {decision === 'top_up' && <p className="muted">{words.topUpHint}</p>}
      <TextField label={t.fields.reason} maxLength={200} value={reason} onChange={setReason} />
    </FormDialog>
  );
}
