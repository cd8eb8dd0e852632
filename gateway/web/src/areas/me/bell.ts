import { chime } from '../../ui/sound';

/** Chimes and vibrates, as far as the phone allows either. */
export function ring() {
  if ('vibrate' in navigator) navigator.vibrate([300, 150, 300]);
  chime([784, 988, 1319], 0.18);
}
