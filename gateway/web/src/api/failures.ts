import type { Refusal, Refused } from '@api';

/** The server answered, and said no. */
export class RefusedError extends Error {
  constructor(readonly refused: Refused) {
    super(refused.message);
  }
}

/** No verdict came back, so a command may or may not have been recorded. */
export class UnansweredError extends Error {}

/** A command was not sent, because what is on the screen is not the present. */
export class ReadOnlyError extends Error {}

export function isRefused(error: unknown, code: Refusal): error is RefusedError {
  return error instanceof RefusedError && error.refused.code === code;
}
