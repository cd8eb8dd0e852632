import { onDemand, type Screen } from '../screen';

export const chainScreens: Screen[] = [
  {
    path: '/chain',
    component: onDemand('ChainScreen', () => import('./ChainScreen')),
    menu: { icon: 'share', label: (t) => t.chain.title },
    chained: true,
  },
];
