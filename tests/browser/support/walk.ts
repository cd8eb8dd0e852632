// Asks the server for everything that its own description lists, from inside a browser.
import type { Page } from 'playwright-core';
import { withQuery } from '../../../gateway/web/src/api/routes';

interface Operation {
  'x-roles': string[];
  'x-websocket'?: string;
  parameters?: { name: string; in: string }[];
  requestBody?: { content: Partial<Record<string, { schema: { properties?: object } }>> };
}

interface Description {
  paths: Record<string, Record<string, Operation>>;
}

/** What to send for a parameter or a field, by its name. */
export type Values = Partial<Record<string, string | number>>;

export interface Probe {
  /** As the route table has it, with any way of asking: `GET /api/v1/cash/tables as_of`. */
  name: string;
  method: string;
  url: string;
  body?: object;
  /** Who the description says may use it. */
  roles: string[];
}

export interface Heard {
  name: string;
  text: string;
}

/** Anything of a kind that the room has none of still gets a well-formed id. */
function filled(path: string, values: Values): string {
  return path.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name] ?? values.session_id));
}

const pick = (names: string[], values: Values) =>
  Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name)));

type Ways = Record<string, { query?: Values; body?: object }>;

function waysToRead(operation: Operation, values: Values): Ways {
  const inQuery = (operation.parameters ?? []).filter((parameter) => parameter.in === 'query');
  const { player_id, as_of } = values;
  return {
    '': {},
    filtered: {
      query: pick(
        inQuery.map(({ name }) => name),
        values,
      ),
    },
    as_of: { query: { as_of } },
    csv: { query: { format: 'csv' } },
    'as player': { query: { player_id } },
    'as viewer': { query: { viewer_id: player_id } },
  };
}

function waysToWrite(operation: Operation, values: Values): Ways {
  const fields = operation.requestBody?.content['application/json']?.schema.properties;
  const body = fields && pick(Object.keys(fields), values);
  return {
    'dry run': { query: { dry_run: 'true' }, body },
    '': { body },
    'as player': { body: body && { ...body, player_id: values.player_id } },
  };
}

/** Every route in every way, and every socket. What changes nothing comes first. */
export async function survey(page: Page, values: Values) {
  const { paths } = await page.evaluate(
    async () => (await (await fetch('/api/openapi.json')).json()) as Description,
  );
  const probes: Probe[] = [];
  const sockets = ['/ws/events'];
  for (const [path, operations] of Object.entries(paths)) {
    for (const [verb, operation] of Object.entries(operations)) {
      const method = verb.toUpperCase();
      const ways = (method === 'GET' ? waysToRead : waysToWrite)(operation, values);
      for (const [way, { query = {}, body }] of Object.entries(ways)) {
        const name = `${method} ${path} ${way}`.trim();
        const url = withQuery(filled(path, values), query);
        probes.push({ name, method, url, body, roles: operation['x-roles'] });
      }
      if (operation['x-websocket']) sockets.push(operation['x-websocket']);
    }
  }
  const harm = ({ method, name }: Probe) =>
    name.includes('/logout') ? 3 : method === 'GET' ? 0 : name.endsWith('dry run') ? 1 : 2;
  return { probes: probes.sort((a, b) => harm(a) - harm(b)), sockets: [...new Set(sockets)] };
}

/** Sends the probes in order, with the page's cookie or else with a token. */
export function ask(page: Page, probes: Probe[], token?: string) {
  const headers = {
    'Baize-Csrf': '1',
    'Content-Type': 'application/json',
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  return page.evaluate(
    async ({ probes, headers }) => {
      const replies = [];
      for (const { name, method, url, body, roles } of probes) {
        const reply = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
        replies.push({ name, roles, status: reply.status, text: await reply.text() });
      }
      return replies;
    },
    { probes, headers },
  );
}

/** Opens each socket in each way, and gives a list that grows by every frame the page is sent. */
export async function listen(page: Page, sockets: string[], values: Values, token?: string) {
  const { player_id } = values;
  const ways = [{}, { after: 1 }, { player_id }, { viewer_id: player_id }];
  const heard: Heard[] = [];
  const names = new Map(sockets.map((path) => [filled(path, values), path]));
  page.on('websocket', (socket) => {
    const name = names.get(new URL(socket.url()).pathname) ?? socket.url();
    socket.on('framereceived', ({ payload }) => heard.push({ name, text: payload.toString() }));
  });

  const targets = [...names.keys()].flatMap((path) =>
    ways.map((way) => withQuery(path, { ...way, token })),
  );
  const welcome = withQuery('/ws/cash/lobby', { token });
  await page.evaluate(
    async ({ targets, welcome }) => {
      const origin = location.origin.replace('http', 'ws');
      for (const target of targets) {
        const socket = new WebSocket(origin + target);
        await new Promise((settle) => (socket.onopen = socket.onclose = settle));
        if (socket.readyState === WebSocket.OPEN) continue;
        // Chromium holds each new socket back for seconds, once far more have failed than opened.
        const makeweight = new WebSocket(origin + welcome);
        await new Promise((settle) => (makeweight.onopen = makeweight.onclose = settle));
        makeweight.close();
      }
    },
    { targets, welcome },
  );
  return heard;
}
