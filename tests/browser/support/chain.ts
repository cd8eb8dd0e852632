import assert from 'node:assert/strict';
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ReplyOf, RequestOf, Route } from '../../../gateway/web/src/api/routes';
import { House } from './house';
import { binary, callAt, freePort, runAway, Server } from './server';

const organisation = 'Green Cloth';

/** Asks until the answer is something. News takes a second or two to cross a chain. */
export async function eventually<T>(ask: () => Promise<T | false | null | undefined>): Promise<T> {
  const deadline = Date.now() + 20_000;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    assert.ok(Date.now() < deadline, `never came true: ${ask.toString()}`);
    await sleep(100);
  }
}

/** NATS, PostgreSQL, a Core and its venues, all on loopback. */
export class Chain {
  readonly houses: House[] = [];
  private readonly directory = mkdtempSync(join(tmpdir(), 'baize-chain-'));
  private readonly processes: ChildProcessWithoutNullStreams[] = [];
  private nats = '';
  private postgres = '';
  private port = 0;
  private token = '';
  private users = 0;

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** What a venue is started with. */
  get flags() {
    return ['--sync', this.nats];
  }

  /** Resolves to the first line that the program prints. */
  private async spawn(program: string, args: string[]): Promise<string> {
    const child = spawn(program, args);
    this.processes.unshift(child);
    let log = '';
    child.stderr.on('data', (chunk: Buffer) => (log += chunk.toString()));
    return new Promise((resolve, reject) => {
      createInterface(child.stdout).once('line', resolve);
      child.once('exit', () => reject(new Error(`${program} did not start:\n${log}`)));
    });
  }

  private run(args: string[], input?: string) {
    return runAway(['core', ...args, '--org', organisation, '--postgres', this.postgres], input);
  }

  async start() {
    const urls = await this.spawn('scripts/chain-servers', [this.directory]);
    [this.nats = '', this.postgres = ''] = urls.split(' ');
    this.port = await freePort();
    const places = ['--nats', this.nats, '--postgres', this.postgres];
    await this.spawn(binary, ['core', 'serve', ...places, '--listen', `127.0.0.1:${this.port}`]);
  }

  /** New books, enrolled and joined. */
  async addVenue(name: string, code: string): Promise<House> {
    const server = await Server.open('EUR', ['--name', name, '--code', code], this.flags);
    const house = new House(server);
    this.houses.push(house);
    this.run(['enrol', '--key', server.run(['export', 'key'])]);
    this.token ||= this.run(['token', '--role', 'owner']);
    await eventually(async () => (await server.api('GET /api/auth/me', {})).chain);
    return house;
  }

  /** Calls Core's API as an owner. */
  api<R extends Route>(route: R, request: RequestOf<R>): Promise<ReplyOf<R>> {
    return callAt(this.port, this.token, route, request);
  }

  /** A device that is pointed at Core. Its faults count as the first venue's. */
  phone(viewport = { width: 390, height: 844 }) {
    assert.ok(this.houses[0], 'the chain has no venue');
    return this.houses[0].phone({ baseURL: this.url, viewport });
  }

  /** A desktop signed in at head office as a new user. */
  async office(role: 'owner' | 'auditor' = 'owner') {
    const [email, password] = [`${role}${++this.users}@example.com`, 'a long evening at the table'];
    this.run(['user', 'add', email, '--role', role, '--password-stdin'], password);
    const page = await this.phone({ width: 1280, height: 800 });
    await page.goto('/');
    await page.getByLabel('Email').fill(email);
    await page.getByLabel('Password').fill(password);
    await page.keyboard.press('Enter');
    await page.waitForURL('**/venues');
    return page;
  }

  async close() {
    for (const house of this.houses) await house.close();
    for (const child of this.processes) {
      child.stdin.end();
      if (child.kill('SIGTERM')) await once(child, 'exit');
    }
    rmSync(this.directory, { recursive: true });
  }
}
