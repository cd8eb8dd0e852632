import type { Screen } from '../screen';
import { ActivityScreen } from './ActivityScreen';
import { BoardScreen } from './board/BoardScreen';
import './floor.css';
import { ListsScreen } from './lists/ListsScreen';
import { SessionScreen } from './sessions/SessionScreen';
import { SessionsScreen } from './sessions/SessionsScreen';
import { TableScreen } from './table/TableScreen';

export const floorScreens: Screen[] = [
  { path: '/floor', component: BoardScreen, menu: { icon: 'oval', label: (t) => t.floor.title } },
  { path: '/floor/tables/:id', component: TableScreen },
  { path: '/floor/activity', component: ActivityScreen },
  {
    path: '/waitlists',
    component: ListsScreen,
    menu: { icon: 'queue', label: (t) => t.floor.lists.title },
  },
  {
    path: '/sessions',
    component: SessionsScreen,
    menu: { icon: 'seat', label: (t) => t.floor.sessions.title },
  },
  { path: '/sessions/:id', component: SessionScreen },
];
