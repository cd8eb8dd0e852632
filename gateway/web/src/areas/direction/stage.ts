import type { tournament } from '@api';

type Staged = Pick<tournament.Summary, 'status'>;

export const isOver = ({ status }: Staged) => status === 'finished' || status === 'cancelled';

/** It has started, and has yet to end. */
export const isUnderWay = ({ status }: Staged) => status === 'running' || status === 'bagged';
