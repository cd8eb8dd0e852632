// What an online platform sends, and what PokerStars writes. Amounts are minor units.
import type { Page } from 'playwright-core';

type Stacks = [before: number, after: number];

export const seated = (playerId: number, seatAmount: number) => ({
  event: 'OnPlayerSeatedDown',
  data: { playerId, tableId: 7, playerOnTableId: playerId, seatAmount },
});

/** Players 11 and 12 put in 30 and 10, at table 7. */
export const hand = (
  gameId: number,
  totalRake: number,
  first: Stacks,
  second: Stacks,
  more = {},
) => ({
  event: 'OnGameDone',
  data: {
    gameId,
    tableId: 7,
    totalRake,
    smallBlind: 50,
    bigBlind: 100,
    tableCards: 'Ah7d2c',
    participations: [first, second].map(([stackAtHandBegin, stackAtHandEnd], index) => ({
      playerId: 11 + index,
      playerOnTableId: 11 + index,
      bet: index === 0 ? 3000 : 1000,
      pocketCards: index === 0 ? 'KsKd' : '9h8h',
      stackAtHandBegin,
      stackAtHandEnd,
    })),
    ...more,
  },
});

export const lines = (...events: object[]) => events.map((each) => JSON.stringify(each)).join('\n');

/** Ana wins a pot of €4 from Bo, which is raked €0.20. */
export const history = (number: number, day: string) => `\
PokerStars Hand #${number}:  Hold'em No Limit (€1/€2 EUR) - ${day.replaceAll('-', '/')} 12:00:00 ET
Table 'Tejo' 6-max Seat #1 is the button
Seat 1: ana77 (€200 in chips)
Seat 2: bo_b (€200 in chips)
ana77: posts small blind €1
bo_b: posts big blind €2
*** HOLE CARDS ***
ana77: calls €1
bo_b: checks
*** FLOP *** [2c 7d Ah]
bo_b: folds
ana77 collected €3.80 from pot
*** SUMMARY ***
Total pot €4 | Rake €0.20

`;

export const chooseFiles = (page: Page, files: Record<string, string>) =>
  page.locator('input[type=file]').setInputFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    })),
  );
