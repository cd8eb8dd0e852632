import type { staff } from '@api';
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after, test } from 'node:test';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { Server } from './server';

/** Not localhost, so that Chromium withholds what it withholds on a house's Wi-Fi. */
const host = 'poker.test';

/** The shell is the same engine, and takes about half the processor time. */
let programs = ['chromium-headless-shell', 'chromium'];

/** For a file of tests that need what the shell lacks, such as installing and notifications. */
export function needWholeBrowser() {
  programs = ['chromium'];
}

function launch(): Promise<Browser> {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const executablePath = programs
    .flatMap((program) => folders.map((folder) => join(folder, program)))
    .find(existsSync);
  assert.ok(executablePath, 'chromium is not on PATH');
  return chromium.launch({
    executablePath,
    args: [`--host-resolver-rules=MAP ${host} 127.0.0.1`, '--no-proxy-server', '--disable-quic'],
  });
}

let browser: Promise<Browser> | undefined;
after(async () => (await browser)?.close());

/** One server, and the phones in the room with it. */
export class House {
  readonly url: string;
  /** Uncaught exceptions, breaches of the content security policy and requests to other hosts. */
  readonly faults: string[] = [];
  private readonly pages: Page[] = [];
  private users = 0;

  constructor(readonly server: Server) {
    this.url = `http://${host}:${server.port}`;
  }

  /** A phone with its own cookies and storage, not signed in. */
  async phone(options: BrowserContextOptions = {}): Promise<Page> {
    const context = await (
      await (browser ??= launch())
    ).newContext({
      baseURL: this.url,
      viewport: { width: 390, height: 844 },
      locale: 'en-GB',
      timezoneId: 'Asia/Tokyo',
      ...options,
    });
    context.setDefaultTimeout(15_000);
    const page = await context.newPage();
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) this.faults.push(message.text());
    });
    page.on('request', (request) => {
      if (!request.url().startsWith(options.baseURL ?? this.url)) this.faults.push(request.url());
    });
    this.pages.push(page);
    return page;
  }

  addUser(role: staff.Role, password?: string): string {
    const email = `${role}${++this.users}@example.com`;
    const how = password ? '--password-stdin' : '--no-password';
    this.server.run(['user', 'add', email, '--role', role, how], password);
    return email;
  }

  signInLink(email: string): string {
    const [path] = /\/sign-in#\S+/.exec(this.server.run(['user', 'link', email])) ?? [];
    assert.ok(path, 'no link was printed');
    return path;
  }

  /** A phone signed in as a new user, showing `path`. */
  async visit(path: string, options: BrowserContextOptions & { role?: staff.Role } = {}) {
    const { role = 'owner', ...device } = options;
    const page = await this.phone(device);
    await page.goto(this.signInLink(this.addUser(role)));
    await page.waitForURL(/\/(games|floor|hall)$/);
    await page.goto(path);
    return page;
  }

  async close() {
    await Promise.all(this.pages.map((page) => page.context().close()));
    await this.server.close();
  }
}

/** A test with books of its own. It also fails on any fault in one of its pages. */
export function scene(
  name: string,
  play: (house: House) => Promise<void>,
  currency = 'EUR',
  initFlags: string[] = [],
) {
  test(name, async () => {
    const house = new House(await Server.open(currency, initFlags));
    try {
      await play(house);
      assert.deepEqual(house.faults, []);
    } finally {
      await house.close();
    }
  });
}

/** A scene in which time passes only by `server.wait`. */
export function timedScene(name: string, play: (house: House) => Promise<void>) {
  scene(name, play, 'EUR', ['--manual-clock']);
}
