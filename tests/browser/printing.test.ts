import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { scene, type House } from './support/house';
import { tablet } from './support/room';
import { button, card, dialog, field, link, notes, rows, sees, submit } from './support/screen';
import { choose, named } from './support/till';

/** A port on loopback, for as long as this file runs. */
async function listen(serve: (socket: Socket) => void): Promise<string> {
  const server = createServer((socket) => serve(socket.on('error', () => socket.destroy())));
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return String((server.address() as AddressInfo).port);
}

async function standInPrinter() {
  const printer = { jobs: [] as string[], hasPaper: true, hangsUp: false };
  const port = await listen((socket) => {
    let heard = '';
    socket.setEncoding('latin1').on('data', (bytes: string) => {
      heard += bytes;
      if (heard === '\x10\x04\x02') socket.write(printer.hasPaper ? '\x12' : '\x32');
      if (!heard.endsWith('\x1dr\x01')) return;
      printer.jobs.push(heard);
      socket.end(printer.hangsUp ? '' : '\0');
    });
  });
  return Object.assign(printer, { port });
}

/** Keeps each message's recipient and plain text. */
async function standInRelay() {
  const emails: string[] = [];
  const relay = new EventTarget();
  const port = await listen((socket) => {
    let data: string | undefined;
    socket.write('220 stand-in\r\n');
    createInterface(socket).on('line', (line) => {
      if (data !== undefined && line !== '.') return void (data += `${line}\n`);
      if (data !== undefined) {
        const [, to, body = ''] = /^To: (\S+).*?base64\n\n(.*?)--/ms.exec(data) ?? [];
        emails.push(`${to} ${Buffer.from(body, 'base64').toString()}`);
        relay.dispatchEvent(new Event('email'));
      }
      data = line === 'DATA' ? '' : undefined;
      socket.write(line === 'DATA' ? '354 go on\r\n' : '250 ok\r\n');
    });
  });
  async function email(number: number) {
    while (emails.length < number) await once(relay, 'email');
    return emails[number - 1] ?? '';
  }
  return { port, email };
}

async function paidInvoice({ server }: House, player_id?: string) {
  const lines = [{ description: 'Chalk', unit_price: 250 }];
  const { id: invoice_id } = await server.api('POST /api/v1/invoices', { lines, player_id });
  await server.api('POST /api/v1/invoices/{invoice_id}/payments', {
    invoice_id,
    tenders: [{ method: 'cash', amount: 250 }],
  });
  return invoice_id;
}

scene('a printer is set up and tested, and a job in doubt waits for an operator', async (house) => {
  const { server } = house;
  const printer = await standInPrinter();
  await server.api('POST /api/v1/items', { name: 'Beer', category: 'Drinks', price: 400 });
  const { id: shift_id } = await server.api('POST /api/v1/shifts', { float: 5000 });
  const invoice_id = await paidInvoice(house);

  const office = await house.visit('/settings/printers', { role: 'manager', ...tablet });
  await button(office, 'Add a printer').click();
  await field(office, 'Name').fill('Front');
  await field(office, 'IP address').fill('127.0.0.1');
  await field(office, 'Port').fill(printer.port);
  await field(office, 'Drinks').check();
  await submit(office, 'Save');
  printer.hasPaper = false;
  await button(office, 'Test page').click();
  await sees(notes(office), 'Not printed The printer is out of paper');
  printer.hasPaper = true;
  await button(office, 'Test page').click();
  await sees(notes(office), 'Printed');
  const { printers } = await server.api('GET /api/v1/printers', {});
  assert.deepEqual(printers[0]?.setup.categories, ['Drinks']);

  printer.hangsUp = true;
  const till = await house.visit(`/invoices/${invoice_id}`, { role: 'operator' });
  await button(till, 'Receipt').click();
  await button(till, 'Print on Front').click();
  await card(office, 'Waiting for you').waitFor();
  await till.goto('/printing');
  await sees(rows(till, 'Waiting for you').locator('.badge'), 'May have printed');
  printer.hangsUp = false;
  await button(till, 'Print again').click();
  await card(till, 'Waiting for you').waitFor({ state: 'detached' });
  await till.getByText('Nothing is waiting to print.').waitFor();

  await server.api('POST /api/v1/shifts/{shift_id}/close', { shift_id, counted_cash: 5250 });
  printer.hangsUp = true;
  await till.goto(`/shifts/${shift_id}`);
  await button(till, 'Print on Front').click();
  await button(card(office, 'Waiting for you'), 'Dismiss').click();
  await card(office, 'Waiting for you').waitFor({ state: 'detached' });
  assert.deepEqual(
    printer.jobs.map((job) => job.match(/TEST|Receipt|COPY|Shift slip/g)?.join(' ')),
    ['TEST', 'Receipt', 'Receipt COPY', 'Shift slip'],
  );
});

scene(
  'the owner sets up email, which then carries a receipt and a password reset',
  async (house) => {
    const relay = await standInRelay();
    const user = house.addUser('operator', 'the old password');
    const phone = await house.phone();
    const askForLink = async () => {
      await field(phone, 'Email').fill(user);
      await button(phone, 'Email me a link').click();
    };
    await phone.goto('/reset');
    await askForLink();
    await phone.getByText('This server sends no email.').waitFor();

    const office = await house.visit('/settings/email', tablet);
    await field(office, 'Server name').fill('127.0.0.1');
    await choose(office, 'None');
    await field(office, 'Port').fill(relay.port);
    await field(office, 'Send from').fill('desk@example.com');
    await button(office, 'Save').click();
    await button(card(office, 'Test message'), 'Send').click();
    await sees(notes(card(office, 'Test message')), 'The mail server took it');

    const mei = await house.server.api('POST /api/v1/players', {
      name: 'Mei',
      email: 'mei@example.com',
    });
    await office.goto(`/invoices/${await paidInvoice(house, mei.id)}`);
    await button(office, 'Receipt').click();
    await button(dialog(office), 'Email').click();
    await office.locator('input[value="mei@example.com"]').waitFor();
    await button(named(office, 'Email the receipt'), 'Send').click();
    assert.match(await relay.email(2), /^<mei@example.com> .*Chalk: 2\.50/s);

    await phone.reload();
    await askForLink();
    // The server's own address, and not the one that the phone asked at.
    const own = `http://127.0.0.1:${house.server.port}`;
    const [path = ''] = (await relay.email(3)).split(own)[1]?.split('\r') ?? [];
    await phone.goto(path);
    await field(phone, 'New password').fill('a new password');
    await button(phone, 'Save').click();
    await sees(notes(phone), 'Your password has been changed.');
    await link(phone, 'Go to sign-in').click();
    await field(phone, 'Email').fill(user);
    await field(phone, 'Password').fill('a new password');
    await button(phone, 'Sign in').click();
    await phone.waitForURL(/\/(games|floor|hall)$/);

    await phone.goto(path);
    await field(phone, 'New password').fill('a third password');
    await button(phone, 'Save').click();
    await sees(
      phone.getByRole('alert'),
      'That link has expired, or has been used. Ask for another.',
    );
  },
);
