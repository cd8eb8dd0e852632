import type { closes } from '@api';
import assert from 'node:assert/strict';
import type { Locator } from 'playwright-core';
import { encode } from 'uqr';
import { saved } from './support/download';
import { timedScene, type House } from './support/house';
import { sell } from './support/sale';
import { button, card, notes, sees } from './support/screen';
import { runAway } from './support/server';
import { printed } from './support/till';

const proven = 'Checked on this device: this receipt is in the venue’s signed books.';

/** Chromium trusts loopback as it does HTTPS, and so offers WebCrypto there. */
const securePhone = (house: House) =>
  house.phone({ baseURL: `http://127.0.0.1:${house.server.port}` });

async function assertLeadsTo(paper: Locator, url: string) {
  const squares = encode(url, { border: 4 }).data.flatMap((row, y) =>
    row.flatMap((dark, x) => (dark ? [`M${x} ${y}`] : [])),
  );
  const drawn = await paper.locator('.qr path').getAttribute('d');
  assert.deepEqual(drawn?.match(/M\d+ \d+/g), squares);
}

async function sellCue({ server }: House) {
  await server.waitUntil('2026-03-05T20:00:00Z');
  const invoice_id = await sell(server, 4000);
  const receipt = await server.api('GET /api/v1/invoices/{invoice_id}/receipt', { invoice_id });
  return { invoice_id, number: receipt.heading.number, path: `/proof#${receipt.proof_token}` };
}

timedScene(
  'a printed receipt’s code leads to a proof that a stranger checks and keeps',
  async (house) => {
    const { invoice_id, number, path } = await sellCue(house);
    const till = await house.visit(`/invoices/${invoice_id}`, { role: 'operator' });
    await button(till, 'Receipt').click();
    for (const size of ['Print 80 mm', 'Print A4']) {
      assert.equal((await printed(till, size)).at(-1), 'Scan to check this receipt');
      await assertLeadsTo(till.locator('.print-sheet'), house.url + path);
    }

    const page = await securePhone(house);
    await page.goto(path);
    await sees(notes(page), proven);
    const facts = await card(page, 'What the books say').getByRole('definition').allInnerTexts();
    assert.deepEqual([facts[0], facts[2], facts[3]], [number, '2026-03-05 20:00', '€40.00']);
    await page
      .getByRole('article', { name: `Receipt ${number}` })
      .getByText('Cue')
      .waitFor();
    const [proof, key] = [
      await saved(page, 'Download the proof'),
      await saved(page, 'Download the key'),
    ];
    assert.ok(runAway(['verify', '--proof', proof.path, '--key', key.path]).includes(number));

    await house.server.waitUntil('2026-03-06T12:00:00Z');
    const { close } = await house.server.api('GET /api/v1/closes/{day}', { day: '2026-03-05' });
    await page.reload();
    await page.getByText(`in a checkpoint of ${close.position}`).waitFor();
    await sees(notes(page), proven);
  },
);

timedScene(
  'a proof is not called checked over plain HTTP, nor a wrong token opened',
  async (house) => {
    const { path } = await sellCue(house);
    const page = await house.phone();
    await page.goto(path);
    await notes(page).getByText('This browser cannot check the proof').waitFor();
    for (const wrong of [path.slice(0, -1) + (path.endsWith('0') ? '1' : '0'), '/proof']) {
      const other = await house.phone();
      await other.goto(wrong);
      await sees(
        other.getByRole('alert'),
        'This link opens no receipt. Scan the code on the receipt again.',
      );
    }
  },
);

timedScene('the page does not take the server’s word for a proof', async (house) => {
  const { invoice_id, path } = await sellCue(house);
  await sell(house.server, 900);
  const honest = await house.server.api('GET /api/v1/invoices/{invoice_id}/proof', { invoice_id });
  const spoil = (line: number, at: number) => {
    const lines = honest.proof.trimEnd().split('\n');
    const text = lines.at(line) ?? '';
    lines.splice(line, 1, text.slice(0, at) + (text[at] === 'A' ? 'B' : 'A') + text.slice(at + 1));
    return { proof: `${lines.join('\n')}\n` };
  };
  const lies: [Partial<closes.ReceiptProof>, string][] = [
    [{ payable: 400 }, 'it is not of the receipt shown here.'],
    [{ receipt_number: 'OR26HQ-000999' }, 'it is not of the receipt shown here.'],
    [spoil(3, 5), 'it does not lead from this receipt to the checkpoint.'],
    [spoil(-1, 60), 'the checkpoint is not signed with this key.'],
    [{ proof: honest.proof.slice(0, 200) }, 'it cannot be read.'],
  ];
  for (const [lie, verdict] of lies) {
    const page = await securePhone(house);
    await page.route('**/invoices/*/proof', (route) =>
      route.fulfill({ json: { success: true, data: { ...honest, ...lie } } }),
    );
    await page.goto(path);
    await sees(page.getByRole('alert'), `The proof failed: ${verdict}`);
  }
});

timedScene('a receipt’s code holds the public address, where the server has one', async (house) => {
  const { invoice_id, path } = await sellCue(house);
  const till = await house.visit('/players');
  await house.server.kill();
  await house.server.start(['--public-url', 'https://club.example']);
  await till.goto(`/invoices/${invoice_id}`);
  await button(till, 'Receipt').click();
  await assertLeadsTo(till.getByRole('article'), `https://club.example${path}`);
});
