import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { playGame } from './support/games';
import { scene, type House } from './support/house';
import { displayLink, phoneOf } from './support/lobby';
import { join, openTable, playerNamed, setRules, sit, stand } from './support/room';
import { ask, listen, survey, type Heard, type Probe, type Values } from './support/walk';
import { payFromWallet } from './support/wallet';

/** Other players' surnames, and their amounts as JSON and as CSV write them. */
const secrets = {
  'a seated surname': /Quillfeather/,
  'a departed surname': /Vandersloot/,
  'a waiting surname': /Oyelaran/,
  'a buy-in': /\b234\.?57\b/,
  'a rebuy': /\b61\.?73\b/,
  'a total': /\b296\.?30\b/,
  'an earlier buy-in': /\b187\.?91\b/,
  'a cash-out': /\b876\.?53\b/,
  'a chip sale': /\b543\.?19\b/,
  'a home game’s buy-in': /\b712\.?39\b/,
  'a deposit': /\b913\.?47\b/,
  'a deposit’s reference': /SLIP-Marzipan/,
  'a wallet’s balance': /\b865\.?18\b/,
  'a bill': /\b48\.?29\b/,
  'a receipt’s line': /Saffron tea/,
  'a card': /04C0FFEE77/,
};

const secretsIn = (text: string) =>
  Object.entries(secrets).flatMap(([secret, pattern]) => (pattern.test(text) ? [secret] : []));

const leaksIn = (heard: Heard[]) => [
  ...new Set(heard.filter(({ text }) => secretsIn(text).length > 0).map(({ name }) => name)),
];

/** Bo has a card and a wallet, has paid a bill from it, and is at a timed table. */
async function setTill({ server }: House, player_id: string): Promise<Values> {
  const { cards } = await server.api('POST /api/v1/players/{player_id}/cards', {
    player_id,
    number: '04C0FFEE77',
  });
  const deposit = await server.api('POST /api/v1/wallets/{player_id}/deposits', {
    player_id,
    amount: 91_347,
    method: 'card',
    reference: 'SLIP-Marzipan',
  });
  const invoice_id = await payFromWallet(server, player_id, 'Saffron tea', 4829);
  const tariff = await server.api('POST /api/v1/hall/tariffs', { name: 'Pool', hourly_rate: 900 });
  const table = await server.api('POST /api/v1/hall/tables', { name: 'P1', tariff_id: tariff.id });
  await server.api('POST /api/v1/hall/tables/{table_id}/start', { table_id: table.id, player_id });
  return { card_id: cards[0]?.id, deposit_id: deposit.id, invoice_id };
}

/** Ana shares a table with the others. The values name Bo, his things, and the seat he will take. */
async function setRoom(house: House) {
  const { server } = house;
  await setRules(server, { auto_call: false, cash_threshold: 100 });
  const homeGame = await playGame(server, 'Friday', { 'Bo Quillfeather': [71_239] });
  const table = await openTable(server, 7);
  await sit(server, table, 1, 'Ana Lopes', 11_100);
  const session_id = await sit(server, table, 2, 'Bo Quillfeather', 23_457);
  const { buyins, player_id } = await server.api('POST /api/v1/cash/sessions/{session_id}/buyin', {
    session_id,
    amount: 6173,
  });
  await sit(server, table, 3, 'Cy Vandersloot', 18_791);
  await stand(server, table, 3, 87_653);
  await join(server, table.waitlist_id, 'Di Oyelaran');
  await server.api('POST /api/v1/cash/cage/sales', {
    player_id: await playerNamed(server, 'Di Oyelaran'),
    amount: 54_319,
  });
  const request = await server.api('POST /api/v1/cash/seat-changes', {
    session_id,
    requested_seat: 1,
  });

  const values: Values = {
    ...(await setTill(house, player_id)),
    session_id,
    player_id,
    table_id: table.id,
    seat: 5,
    waitlist_id: table.waitlist_id,
    slip_id: buyins[0]?.slip_id,
    request_id: request.id,
    action: request.action ?? undefined,
    as_of: request.action ?? undefined,
    amount: 1,
  };
  return { table, homeGame, values };
}

function batchOf({ session_id }: Values): Probe {
  const path = `/api/v1/cash/sessions/${session_id ?? ''}/buyin`;
  const body = { commands: [{ method: 'POST', path, body: { amount: 1 } }] };
  const roles = ['owner', 'manager', 'operator'];
  return { name: 'a batch', method: 'POST', url: '/api/v1/batch?dry_run=true', body, roles };
}

/** Listens on every socket while Bo changes seats, and then tries every route. */
async function walk(house: House, page: Page, token?: string) {
  const { table, homeGame, values } = await setRoom(house);
  const { probes, sockets } = await survey(page, values);
  const frames = await listen(page, sockets, values, token);

  const move = { table_id: table.id, from_seat: 2, to_seat: 5 };
  await house.server.api('POST /api/v1/cash/tables/{table_id}/transfer', move);
  const showsMove = ({ text }: Heard) => text.includes('"seat_number":5,"status":"occupied"');
  for (let tries = 0; tries < 300 && !frames.some(showsMove); tries++) await sleep(50);
  assert.ok(frames.some(showsMove), 'no socket told of the move');

  // A home game's id is a `session_id` too.
  const atHome = await survey(page, { ...values, session_id: homeGame });
  const homeReads = atHome.probes.filter(({ name }) => name.startsWith('GET /api/sessions/'));
  const replies = await ask(page, [batchOf(values), ...homeReads, ...probes], token);
  return { replies, heard: [...frames, ...replies] };
}

type Walked = Awaited<ReturnType<typeof walk>>;

function assertKeptOut(role: string, { replies, heard }: Walked) {
  assert.deepEqual(leaksIn(heard), []);
  const closed = replies.filter(({ roles }) => roles.length > 0 && !roles.includes(role));
  assert.ok(closed.length > 300);
  assert.deepEqual(
    closed.filter(({ status }) => status !== 403),
    [],
  );
  assert.ok(heard.some(({ name, text }) => name === '/ws/cash/lobby' && text.includes('Bo Q.')));
}

scene('a player can read their own money and nobody else’s', async (house) => {
  const phone = await phoneOf(house, 'Ana Lopes');
  const player_id = await playerNamed(house.server, 'Ana Lopes');
  const deposit = { player_id, amount: 11_100, method: 'cash' } as const;
  await house.server.api('POST /api/v1/wallets/{player_id}/deposits', deposit);
  const walked = await walk(house, phone);
  assertKeptOut('member', walked);
  const own = walked.heard.filter(({ text }) => /\b11100\b/.test(text)).map(({ name }) => name);
  assert.ok(own.includes('/ws/me/cash/waitlist') && own.includes('GET /api/v1/me/cash/sessions'));
  assert.ok(own.includes('/ws/me/wallet') && own.includes('GET /api/v1/me/wallet/statement'));
});

scene('a display can read nobody’s money', async (house) => {
  const { path, token } = await displayLink(house);
  const tv = await house.phone();
  await tv.goto(path);
  const walked = await walk(house, tv, token);
  assertKeptOut('display', walked);
  assert.deepEqual(
    walked.heard.filter(({ text }) => /\b11100\b|Lopes/.test(text)),
    [],
  );
});

scene('the same walk by an operator finds every secret, by every kind of door', async (house) => {
  const { heard } = await walk(house, await house.visit('/players', { role: 'operator' }));
  assert.deepEqual(secretsIn(heard.map(({ text }) => text).join('\n')), Object.keys(secrets));

  const leaks = leaksIn(heard);
  const doors = [
    'GET /api/v1/cash/sessions/{session_id}',
    'GET /api/v1/cash/tables/{table_id} as_of',
    'GET /api/v1/cash/cage/slips',
    'GET /api/v1/cash/reports/large-cash csv',
    'GET /api/sessions/{session_id}',
    'POST /api/v1/cash/sessions/{session_id}/buyin dry run',
    'GET /api/v1/wallets/{player_id}',
    'GET /api/v1/wallets/{player_id}/statement',
    'GET /api/v1/wallets/{player_id}/deposits',
    'GET /api/v1/invoices/{invoice_id}',
    'GET /api/v1/invoices/{invoice_id}/receipt',
    'GET /api/v1/hall/tables',
    'a batch',
    '/ws/wallets/{player_id}',
    '/ws/invoices/{invoice_id}',
    '/ws/cash/tables/{table_id}',
    '/ws/cash/session/{session_id}',
    '/ws/events',
  ];
  assert.deepEqual(
    doors.filter((door) => !leaks.includes(door)),
    [],
  );
});
