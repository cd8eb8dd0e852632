import type { gateway, home } from '@api';
import { count } from '../plural';

export const imports = {
  title: 'Import',
  intro: 'Turn a PokerNow ledger into a game. You see the result before anything is recorded.',
  choose: 'Choose a ledger file',
  orDrop: 'or drop it anywhere on this page',
  chooseAnother: 'Choose another file',
  dropNow: 'Drop the ledger to import it',
  unit: 'The file names no unit. How does it count, judging by its first amount?',
  units: { cents: 'Cents', whole: 'Whole units' },
  trust: 'On those lines, believe',
  trusts: { net: 'The net column', columns: 'The other columns' } satisfies Record<
    gateway.Trust,
    string
  >,
  replace: 'Accept the changes and record the difference',
  preview: 'Preview',
  gameName: 'Name of the game',
  newPlayers: (n: number) => `It brings ${count(n, 'new player', 'new players')}.`,
  inOtherGames: (lines: string) =>
    `Another imported game also holds ${lines}. They would count twice.`,
  effects: {
    created: (_name: string, night: string) => `This is a new game, on ${night}.`,
    updated: (name: string, night: string) => `This brings ${name} (${night}) up to date.`,
    unchanged: (name: string, night: string) => `This is already recorded, as ${name} (${night}).`,
  } satisfies Record<home.ImportEffect, unknown>,
  confirm: { created: 'Import the game', updated: 'Update the game', unchanged: 'Open the game' },
  done: {
    created: 'The game was imported',
    updated: 'The game was brought up to date',
    unchanged: 'Nothing needed to change',
  },
};
