import type { Text } from '../en';
import { alerts } from './alerts';
import { app } from './app';
import { audit } from './audit';
import { booking } from './booking';
import { books } from './books';
import { cage } from './cage';
import { chain } from './chainEvents';
import { counter } from './counter';
import { direction } from './direction';
import { feeds } from './feedEvents';
import { floor } from './floor';
import { formats } from './formats';
import { hall } from './hall';
import { home } from './home';
import { imports } from './imports';
import { lights } from './lights';
import { lobby } from './lobby';
import { messages } from './messages';
import { movingIn } from './movingIn';
import { offers } from './offers';
import { players } from './players';
import { printing } from './printing';
import { proof } from './proof';
import { causes, particulars, refusals } from './refusals';
import { rental } from './rental';
import { replay } from './replay';
import { reports } from './reports';
import { settings } from './settings';
import { setup } from './setup';
import { staff } from './staff';
import { takings } from './takings';
import { till } from './till';
import { tournaments } from './tournaments';
import { upkeep } from './upkeep';
import { wallets } from './wallets';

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
  alerts,
  refusals,
  particulars,
  causes,
};
