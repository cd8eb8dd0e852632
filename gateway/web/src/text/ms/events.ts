import type { Tellings } from '../telling';
import { coreEvents, organisationEvents } from './audit';
import { bookingEvents } from './bookingEvents';
import { cageEvents } from './cageEvents';
import { cashEvents } from './cashEvents';
import { chainEvents } from './chainEvents';
import { checkEvents } from './checkEvents';
import { counterEvents } from './counterEvents';
import { drawerEvents } from './drawerEvents';
import { feedEvents } from './feedEvents';
import { hallEvents } from './hallEvents';
import { homeEvents } from './homeEvents';
import { invoiceEvents } from './invoiceEvents';
import { lightsEvents } from './lightsEvents';
import { outboxEvents } from './messages';
import { movingInEvents } from './movingInEvents';
import { offerEvents, termsEvents } from './offerEvents';
import { playerEvents } from './players';
import { printingEvents } from './printingEvents';
import { rakeEvents } from './rakeEvents';
import { rentalEvents } from './rentalEvents';
import { setupEvents } from './setupEvents';
import { spreadEvents } from './spreadEvents';
import { staffEvents } from './staff';
import { tournamentEvents } from './tournamentEvents';
import { waitlistEvents } from './waitlistEvents';
import { walletEvents } from './walletEvents';

export const events: Tellings = {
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
