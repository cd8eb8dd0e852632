import type { Screen } from '../screen';
import './imports.css';
import { ImportScreen } from './ImportScreen';

export const importScreens: Screen[] = [
  {
    path: '/import',
    component: ImportScreen,
    menu: { icon: 'upload', label: (t) => t.imports.title },
    writes: true,
  },
];
