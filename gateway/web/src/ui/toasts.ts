import { createStore } from '../base/store';

export type Toast = { message: string; undo?: () => Promise<unknown> } | { error: unknown };

/** Only the latest is shown, so that Undo is never in doubt about what it undoes. */
export const toast = createStore<Toast | null>(null);

/** Says what was just done and, given `undo`, offers to take it back. */
export function announce(message: string, undo?: () => Promise<unknown>) {
  toast.set({ message, undo });
}

export function complain(error: unknown) {
  toast.set({ error });
}
