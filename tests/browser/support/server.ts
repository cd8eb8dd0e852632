import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  address,
  withQuery,
  type ReplyOf,
  type RequestOf,
  type Route,
} from '../../../gateway/web/src/api/routes';

export const binary = resolve(process.env.BAIZE ?? 'build/baize');

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Runs a subcommand that needs no books, and returns what it printed. It must succeed. */
export const runAway = (args: string[], input = '') =>
  execFileSync(binary, args, { input, encoding: 'utf8', stdio: 'pipe', cwd: tmpdir() }).trim();

export async function callAt<R extends Route>(
  port: number,
  token: string,
  route: R,
  request: RequestOf<R>,
): Promise<ReplyOf<R>> {
  const { method, path, fields } = address(route, request);
  const hasBody = method !== 'GET' && method !== 'DELETE';
  const url = `http://127.0.0.1:${port}${hasBody ? path : withQuery(path, fields)}`;
  const response = await fetch(url, {
    method,
    headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
    body: hasBody ? JSON.stringify(fields) : undefined,
  });
  if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
  return ((await response.json()) as { data: ReplyOf<R> }).data;
}

/** The real binary, serving new books from a temporary directory. */
export class Server {
  /** The books are in its `data`, and a test may keep other files beside them. */
  readonly directory = mkdtempSync(join(tmpdir(), 'baize-browser-'));
  private ownersToken?: string;
  /** What the server has written to stdout since it last started. */
  printed = '';
  private process?: ChildProcess;

  static async open(currency: string, initFlags: string[] = [], flags: string[] = []) {
    const server = new Server(await freePort());
    server.run(['init', '--currency', currency, '--zone', 'Europe/Lisbon', ...initFlags]);
    server.ownersToken = server.newToken();
    await server.start(flags);
    return server;
  }

  /** With `--setup`, and no books. `api` works once the wizard has made them. */
  static async vacant() {
    const server = new Server(await freePort());
    await server.start(['--setup']);
    return server;
  }

  private constructor(readonly port: number) {}

  private newToken = () => this.run(['token', '--role', 'owner']);

  private get token() {
    return (this.ownersToken ??= this.newToken());
  }

  /** Runs a subcommand on these books, and returns what it printed. */
  run(args: string[], input = ''): string {
    const all = [...args, '--data', join(this.directory, 'data')];
    return execFileSync(binary, all, { input, encoding: 'utf8', stdio: 'pipe' }).trim();
  }

  /** Starts again, on a machine whose clock has jumped by so many days. */
  async jumpClock(days: number) {
    await this.kill();
    await this.start([], {
      LD_PRELOAD: '/usr/$LIB/faketime/libfaketimeMT.so.1',
      FAKETIME: `+${days}d`,
      FAKETIME_DONT_FAKE_MONOTONIC: '1',
    });
  }

  async start(flags: string[] = [], environment: Record<string, string> = {}) {
    const data = join(this.directory, 'data');
    const args = ['serve', '--listen', `127.0.0.1:${this.port}`, '--data', data, ...flags];
    const serving = spawn(binary, args, { env: { ...process.env, ...environment } });
    this.process = serving;
    let log = '';
    this.printed = '';
    serving.stdout.on('data', (chunk: Buffer) => (this.printed += chunk.toString()));
    serving.stderr.on('data', (chunk: Buffer) => (log += chunk.toString()));

    for (let tries = 0; tries < 400 && serving.exitCode === null; tries++) {
      const health = await fetch(`http://127.0.0.1:${this.port}/api/health`).catch(() => null);
      if (health?.ok || (health && this.printed.includes('/setup#'))) return;
      await sleep(50);
    }
    await this.kill();
    throw new Error(`The server did not start:\n${log}`);
  }

  /** As a power cut would. */
  async kill() {
    if (this.process?.kill('SIGKILL')) await once(this.process, 'exit');
    this.process = undefined;
  }

  async close() {
    await this.kill();
    rmSync(this.directory, { recursive: true });
  }

  /** Moves the clock on, in books made with `--manual-clock`. */
  async wait(minutes: number) {
    const { now } = await this.api('GET /api/auth/me', {});
    await this.waitUntil(new Date(Date.parse(now) + minutes * 60_000).toISOString());
  }

  async waitUntil(later: string) {
    const response = await fetch(`http://127.0.0.1:${this.port}/api/auth/me`, {
      headers: { Authorization: `Bearer ${this.token}`, 'Baize-Time': later },
    });
    if (!response.ok) throw new Error(await response.text());
  }

  /** Calls the API as the owner, to set a scene or to check what the books hold. */
  api<R extends Route>(route: R, request: RequestOf<R>): Promise<ReplyOf<R>> {
    return callAt(this.port, this.token, route, request);
  }
}
