import type { cash, waitlist } from '@api';
import { createContext, useContext, type ReactNode } from 'react';
import { useLive } from '../../api/read';
import { Loaded } from '../../ui/Loaded';
import { OverridePrompt } from './seating/OverridePrompt';

export type Room = cash.FloorView & waitlist.Waitlists;

const RoomContext = createContext<Room | null>(null);

export function useRoom(): Room {
  const room = useContext(RoomContext);
  if (!room) throw new Error('The room is known only inside <LiveRoom>');
  return room;
}

/** Follows the tables and the lists, for a screen and for the dialogs that open from it. */
export function LiveRoom({ children }: { children: (room: Room) => ReactNode }) {
  const floor = useLive('GET /api/v1/cash/tables', {});
  const lists = useLive('GET /api/v1/cash/waitlists', {});
  const data = floor.data && lists.data && { ...floor.data, ...lists.data };
  return (
    <Loaded reading={{ data, error: floor.error ?? lists.error }}>
      {(room) => (
        <RoomContext value={room}>
          {children(room)}
          <OverridePrompt />
        </RoomContext>
      )}
    </Loaded>
  );
}
