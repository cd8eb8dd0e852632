import type { Routes } from '@api';

export type Route = keyof Routes;
export type Query = Extract<Route, `GET ${string}`>;
export type Command = Exclude<Route, Query>;

/** Everything a route takes, its path parameters included. */
export type RequestOf<R extends Route> = Routes[R]['request'];
export type ReplyOf<R extends Route> = Routes[R]['reply'];

type Fields = Record<string, unknown>;

/** Moves a request's path parameters into the route's path, and returns the fields left over. */
export function address<R extends Route>(route: R, request: RequestOf<R>) {
  const [method = '', template = ''] = route.split(' ');
  const fields = new Map(Object.entries(request as Fields));
  const path = template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = String(fields.get(name));
    fields.delete(name);
    return encodeURIComponent(value);
  });
  return { method, path, fields: Object.fromEntries(fields) };
}

export function withQuery(path: string, fields: Fields): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== null);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return query ? `${path}?${query}` : path;
}

/** The request as one command of a batch. */
export function batched<R extends Command>(route: R, request: RequestOf<R>) {
  const { method, path, fields } = address(route, request);
  if (method === 'DELETE') return { method, path: withQuery(path, fields) };
  return { method, path, body: fields };
}
