import type { Text } from '../en';
import { app } from './app';
import { audit, coreEvents, organisationEvents } from './audit';
import { counter } from './counter';
import { counterEvents } from './counterEvents';
import { booking } from './booking';
import { bookingEvents } from './bookingEvents';
import { rental } from './rental';
import { rentalEvents } from './rentalEvents';
import { movingIn } from './movingIn';
import { movingInEvents } from './movingInEvents';
import { setup } from './setup';
import { setupEvents } from './setupEvents';
import { printing } from './printing';
import { printingEvents } from './printingEvents';
import { lights } from './lights';
import { lightsEvents } from './lightsEvents';
import { books } from './books';
import { cage } from './cage';
import { cageEvents } from './cageEvents';
import { cashEvents } from './cashEvents';
import { chain, chainEvents } from './chainEvents';
import { checkEvents } from './checkEvents';
import { direction } from './direction';
import { drawerEvents } from './drawerEvents';
import { feedEvents, feeds } from './feedEvents';
import { floor } from './floor';
import { formats } from './formats';
import { hall } from './hall';
import { hallEvents } from './hallEvents';
import { home } from './home';
import { homeEvents } from './homeEvents';
import { imports } from './imports';
import { invoiceEvents } from './invoiceEvents';
import { lobby } from './lobby';
import { messages, outboxEvents } from './messages';
import { offerEvents, termsEvents } from './offerEvents';
import { offers } from './offers';
import { playerEvents, players } from './players';
import { proof } from './proof';
import { rakeEvents } from './rakeEvents';
import { causes, particulars, refusals } from './refusals';
import { replay } from './replay';
import { reports } from './reports';
import { settings } from './settings';
import { spreadEvents } from './spreadEvents';
import { staff, staffEvents } from './staff';
import { takings } from './takings';
import { till } from './till';
import { tournamentEvents } from './tournamentEvents';
import { tournaments } from './tournaments';
import { upkeep } from './upkeep';
import { waitlistEvents } from './waitlistEvents';
import { walletEvents } from './walletEvents';
import { wallets } from './wallets';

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
  ...termsEvents,
  ...hallEvents,
  ...offerEvents,
  ...invoiceEvents,
  ...walletEvents,
  ...drawerEvents,
  ...tournamentEvents,
  ...checkEvents,
  ...feedEvents,
  ...chainEvents,
  ...lightsEvents,
  ...printingEvents,
  ...setupEvents,
  ...movingInEvents,
  ...rentalEvents,
  ...bookingEvents,
  ...counterEvents,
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
  replay,
  reports,
  settings,
  staff,
  hall,
  till,
  wallets,
  offers,
  takings,
  formats,
  tournaments,
  direction,
  books,
  upkeep,
  proof,
  feeds,
  chain,
  counter,
  booking,
  rental,
  movingIn,
  setup,
  printing,
  lights,
  refusals,
  particulars,
  causes,
  events,
};
