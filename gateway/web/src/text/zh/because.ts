/** Ends a sentence with the reason that staff gave, after a full-width colon. */
export const because = (reason: string | null) => (reason ? `：${reason}` : '');
