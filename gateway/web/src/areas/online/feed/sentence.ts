import type { feed } from '@api';
import type { Format } from '../../../format';
import type { OnlineText } from '../../../text/en/online';

function wordingOf({ code, found, difference }: feed.FindingView) {
  if (code === 'stack_mismatch' && found === null) return 'stack_out';
  if (code === 'chips_mismatch' && difference < 0) return 'chips_lost';
  return code;
}

/** A finding in the reader's language, from its code and fields. */
export function sentenceOf(finding: feed.FindingView, words: OnlineText, format: Format): string {
  const { money } = format.inCurrency(finding.currency);
  return words.findings.says[wordingOf(finding)]({
    table: String(finding.table_number),
    hand: String(finding.hand),
    moneyType: String(finding.money_type),
    expected: money(finding.expected ?? 0),
    found: money(finding.found ?? 0),
    size: money(Math.abs(finding.difference)),
  });
}
