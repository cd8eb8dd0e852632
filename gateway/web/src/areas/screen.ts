import type { setup } from '@api';
import { createContext, lazy, type ComponentType } from 'react';
import type { Text } from '../text';
import type { IconName } from '../ui/Icon';

/** One line of an area's table of screens. */
export interface Screen {
  path: string;
  /** Gets the path's parameters as `params`. */
  component: ComponentType<{ params: never }>;
  /** Lists the screen in the main menu, which also stands for the paths under it. */
  menu?: { icon: IconName; label: (t: Text) => string };
  /** Hidden from those who can only read. */
  writes?: boolean;
  /** Only for managers, auditors and support. */
  oversees?: boolean;
  /** In the menu only at a venue that has joined a chain. */
  chained?: boolean;
  /** Shows other screens within it, so it keeps its state and its scroll as the address changes. */
  nests?: boolean;
}

/** A screen that is left out of the first load, and fetched when it is first opened. */
export const onDemand = <Name extends string>(
  name: Name,
  load: () => Promise<Record<NoInfer<Name>, Screen['component']>>,
): Screen['component'] =>
  lazy<Screen['component']>(async () => ({ default: (await load())[name] }));

/** The caller's screens in menu order, and the path where the app opens once that is known. */
export interface Offer {
  offered: Screen[];
  first: string | undefined;
  /** What kind of place the venue is, once that is known. */
  kinds?: setup.Kinds;
}

export const OfferContext = createContext<Offer>({ offered: [], first: undefined });
