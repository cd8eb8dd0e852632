/** For a field that a machine reads, so that a phone's keyboard leaves it as typed. */
export const literal = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false };
