import { scope } from '../api/call';

export type Entrance =
  | 'front door'
  | 'sign-in link'
  | 'shared link'
  | 'display'
  | 'proof'
  | 'sticker'
  | 'kiosk'
  | 'setup'
  | 'password reset';

/** Works out from the address how the visitor came, and takes up a link's or a display's token. */
export function enter(): Entrance {
  // Opening a second link in the same tab changes only the fragment, which loads nothing.
  window.addEventListener('hashchange', () => location.reload());

  const token = location.hash.slice(1);
  if (token && location.pathname === '/sign-in') return 'sign-in link';
  if (token && location.pathname === '/shared') {
    scope.token = token;
    return 'shared link';
  }
  if (location.pathname === '/proof') {
    scope.token = token;
    return 'proof';
  }
  if (location.pathname === '/tv') {
    if (token) scope.token = token;
    return 'display';
  }
  if (location.pathname === '/order') {
    scope.token = token;
    return 'sticker';
  }
  if (location.pathname === '/kiosk') {
    if (token) scope.token = token;
    return 'kiosk';
  }
  if (location.pathname === '/setup') return 'setup';
  if (location.pathname === '/reset') return 'password reset';
  return 'front door';
}
