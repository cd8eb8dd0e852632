import { useState } from 'react';
import { send } from '../../api/send';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { DialogButton } from '../../ui/DialogButton';
import { CheckField, ChoiceField, optionsOf } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';
import { Card } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { useNow } from '../../ui/useNow';
import { useExcludedUntil } from './night';

const dayMs = 86_400_000;
const days = { day: 1, week: 7, month: 30, halfYear: 183, year: 365, forGood: null };
type Term = keyof typeof days;

function endOf(term: Term, now: number): string | undefined {
  const length = days[term];
  return length === null ? undefined : new Date(now + length * dayMs).toISOString();
}

/** Nobody can undo it, so nothing is chosen beforehand, and each term is agreed to afresh. */
function ExclusionDialog({ onClose }: { onClose: () => void }) {
  const t = useText().lobby.exclusion;
  const { moment } = useFormat();
  const now = useNow(60_000);
  const [term, setTerm] = useState<Term>();
  const [agreed, setAgreed] = useState(false);

  const until = term && endOf(term, now);
  const exclude = () => send('POST /api/v1/me/self-exclusion', { until });
  return (
    <FormDialog
      title={t.title}
      submit={t.submit}
      onSubmit={agreed ? exclude : null}
      onClose={onClose}
    >
      <ChoiceField
        label={t.howLong}
        value={term}
        options={optionsOf<Term>(t.terms)}
        onChange={(next) => {
          setTerm(next);
          setAgreed(false);
        }}
      />
      {term && (
        <>
          <Notice tone="warning">{until ? t.willLast(moment(until)) : t.willLastForGood}</Notice>
          <CheckField label={t.understood} value={agreed} onChange={setAgreed} />
        </>
      )}
    </FormDialog>
  );
}

const isForGood = (until: string) => until.startsWith('9999');

export function ExcludedNotice() {
  const t = useText().lobby.exclusion;
  const { moment } = useFormat();
  const until = useExcludedUntil();
  if (!until) return null;
  return <Notice tone="warning">{isForGood(until) ? t.forGood : t.until(moment(until))}</Notice>;
}

export function Exclusion() {
  const t = useText().lobby.exclusion;
  const until = useExcludedUntil();
  return (
    <Card title={t.title}>
      <ExcludedNotice />
      <p>{t.hint}</p>
      {!(until && isForGood(until)) && (
        <DialogButton look="danger" dialog={(close) => <ExclusionDialog onClose={close} />}>
          {until ? t.extend : t.start}
        </DialogButton>
      )}
    </Card>
  );
}
