import type { Text } from '../en';
import { app } from './app';
import { audit, coreEvents, organisationEvents } from './audit';
import { floor } from './floor';
import { home } from './home';
import { homeEvents } from './homeEvents';
import { imports } from './imports';
import { lobby } from './lobby';
import { messages } from './messages';
import { office } from './office';
import { playerEvents, players } from './players';
import { causes, refusals } from './refusals';
import { staff, staffEvents } from './staff';

const events = {
  ...coreEvents,
  ...organisationEvents,
  ...staffEvents,
  ...playerEvents,
  ...homeEvents,
};

export const text: Text = {
  ...app,
  ...home,
  audit,
  floor,
  imports,
  lobby,
  messages,
  office,
  players,
  staff,
  refusals,
  causes,
  events,
};
