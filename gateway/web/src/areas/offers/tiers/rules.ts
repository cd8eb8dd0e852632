import type { offers } from '@api';
import { send } from '../../../api/send';
import { announce } from '../../../ui/toasts';

/** Puts a rule at `index`, or without one removes what is there, and offers to undo it. */
export async function putRule(
  tier: offers.Tier,
  index: number,
  rule: offers.DiscountRule | null,
  done: string,
) {
  const save = (rules: offers.DiscountRule[]) =>
    send('PUT /api/v1/tiers/{tier_id}', { tier_id: tier.id, rules });
  await save([
    ...tier.rules.slice(0, index),
    ...(rule ? [rule] : []),
    ...tier.rules.slice(index + 1),
  ]);
  announce(done, () => save(tier.rules));
}
