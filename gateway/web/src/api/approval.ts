import { createStore } from '../base/store';
import { call } from './call';
import { isRefused, type RefusedError } from './failures';

export interface Petition {
  /** The idempotency key of the command to approve. */
  key: string;
  /** Rejects on a wrong PIN, and can then be tried again. */
  approve: (userId: string, pin: string) => Promise<void>;
  withdraw: () => void;
}

/** The commands that wait for a manager's PIN, oldest first. `ApprovalPrompt` asks for it. */
export const petitions = createStore<Petition[]>([]);

export function needsApproval(error: unknown): error is RefusedError {
  return isRefused(error, 'forbidden') && error.refused.details.field === 'Baize-Approval';
}

/** Resolves to a token for one command, or rejects with `refusal` if nobody approves it. */
export function askApproval(path: string, key: string, refusal: Error): Promise<string> {
  return new Promise<string>((resolve, reject) => {
    async function approve(user_id: string, pin: string) {
      const request = { user_id, pin, path, idempotency_key: key };
      resolve((await call('POST /api/v1/approvals', request)).data.token);
    }
    petitions.set([...petitions.get(), { key, approve, withdraw: () => reject(refusal) }]);
  }).finally(() => petitions.set(petitions.get().filter((petition) => petition.key !== key)));
}
