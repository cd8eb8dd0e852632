import type { Text } from '../en';
import { app } from './app';
import { audit, coreEvents, organisationEvents } from './audit';
import { cage } from './cage';
import { cageEvents } from './cageEvents';
import { cashEvents } from './cashEvents';
import { floor } from './floor';
import { home } from './home';
import { homeEvents } from './homeEvents';
import { imports } from './imports';
import { lobby } from './lobby';
import { messages, outboxEvents } from './messages';
import { playerEvents, players } from './players';
import { rakeEvents } from './rakeEvents';
import { causes, refusals } from './refusals';
import { reports } from './reports';
import { settings } from './settings';
import { spreadEvents } from './spreadEvents';
import { staff, staffEvents } from './staff';
import { waitlistEvents } from './waitlistEvents';
import { hall } from './hall';
import { till } from './till';
import { wallets } from './wallets';
import { offers } from './offers';
import { takings } from './takings';

const events = {
  ...coreEvents,
  ...organisationEvents,
  ...staffEvents,
  ...playerEvents,
  ...homeEvents,
  ...spreadEvents,
  ...cashEvents,
  ...waitlistEvents,
  ...cageEvents,
  ...rakeEvents,
  ...outboxEvents,
};

export const text: Text = {
  ...app,
  ...home,
  audit,
  cage,
  floor,
  imports,
  lobby,
  messages,
  players,
  reports,
  settings,
  staff,
  hall,
  till,
  wallets,
  offers,
  takings,
  refusals,
  causes,
  events,
};
