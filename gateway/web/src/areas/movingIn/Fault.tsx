import type { moving_in, Refused } from '@api';
import { RefusedError } from '../../api/failures';
import { Button } from '../../ui/Button';
import { Explained, Failure, Notice } from '../../ui/Notice';
import { useFieldName, useWords } from './words';

interface Props {
  kind: moving_in.Subject;
  error: unknown;
  onLeaveOut: (field: string) => void;
  onRetry: () => Promise<unknown>;
}

/** The faults that their cause alone would not explain. */
function particularOf({ code, details: { field, column, cause } }: Refused) {
  if (code === 'insufficient_funds') return 'creditSpent';
  if (field === 'daily_numbers') return 'numberRepeats';
  if (column === 'time' && cause === 'too_large') return 'afterToday';
  if (column === 'line_total' && cause === 'not_allowed') return 'invoiceTotal';
  return undefined;
}

/** Why a file cannot be imported as it is matched, and the way out where there is one. */
export function Fault({ kind, error, onLeaveOut, onRetry }: Props) {
  const words = useWords();
  const nameOf = useFieldName(kind);
  if (!(error instanceof RefusedError)) {
    return (
      <>
        <Failure error={error} />
        <Button onPress={onRetry}>{words.retry}</Button>
      </>
    );
  }

  const { details } = error.refused;
  const { column, cause, line } = details;
  if (cause === 'missing_column' && column === 'unit_price')
    return <Notice tone="info">{words.choosePrice}</Notice>;
  if (cause === 'missing_column' && column === 'quantity') {
    return (
      <>
        <Notice tone="info">{words.chooseColumn([nameOf(column)])}</Notice>
        <Button onPress={() => onLeaveOut(column)}>{words.oneUnitEach}</Button>
      </>
    );
  }
  const particular = particularOf(error.refused);
  const named = { ...error.refused, details: { ...details, column: column && nameOf(column) } };
  return (
    <Notice tone="refused">
      {particular ? (
        words.faults[particular](line ?? 0)
      ) : (
        <Explained error={new RefusedError(named)} />
      )}
    </Notice>
  );
}
