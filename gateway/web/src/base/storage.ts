/** One string kept by the browser. Where storage is blocked or full, it is simply not kept. */
export interface Slot {
  read: () => string | null;
  write: (value: string) => void;
}

function slot(storage: () => Storage, name: string): Slot {
  const key = `baize.${name}`;
  return {
    read: () => {
      try {
        return storage().getItem(key);
      } catch {
        return null;
      }
    },
    write: (value) => {
      try {
        storage().setItem(key, value);
      } catch {
        // The page works without it, until the next reload.
      }
    },
  };
}

export const keptOnDevice = (name: string) => slot(() => localStorage, name);
export const keptInTab = (name: string) => slot(() => sessionStorage, name);
