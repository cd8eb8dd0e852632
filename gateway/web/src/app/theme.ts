import { keptOnDevice } from '../base/storage';
import { createStore } from '../base/store';

export type Theme = 'dark' | 'light';

const chosen = keptOnDevice('theme');

/** Dark unless told: the room is dim even when the phone thinks it is day. */
export const theme = createStore<Theme>(chosen.read() === 'light' ? 'light' : 'dark');

export function applyTheme() {
  document.documentElement.dataset.theme = theme.get();
}

export function chooseTheme(next: Theme) {
  chosen.write(next);
  theme.set(next);
  applyTheme();
}
