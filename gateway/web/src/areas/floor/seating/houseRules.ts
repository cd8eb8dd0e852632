import type { Refusal } from '@api';
import { RefusedError } from '../../../api/failures';
import { createStore } from '../../../base/store';

/** Self-exclusion is not a house rule: nobody can set it aside. */
const houseRules: Refusal[] = ['buyin_out_of_range', 'must_bring_back', 'player_barred'];

export interface Objection {
  error: RefusedError;
  /** Sends the command again with a manager's reason. */
  override: (reason: string) => Promise<void>;
  accept: () => void;
}

/** The refusal that is waiting for a manager's word, which `OverridePrompt` asks for. */
export const objection = createStore<Objection | null>(null);

/** Makes an attempt and, if a house rule refuses it, settles only once that is overridden or not. */
export async function underHouseRules(attempt: (overrideReason?: string) => Promise<unknown>) {
  try {
    await attempt();
  } catch (error) {
    if (!(error instanceof RefusedError && houseRules.includes(error.refused.code))) throw error;
    await new Promise<void>((resolve, reject) => {
      objection.set({
        error,
        override: (reason) => attempt(reason).then(() => resolve()),
        accept: () => reject(error),
      });
    });
  }
}
