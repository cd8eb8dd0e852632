import { createStore } from '../../base/store';
import { complain } from '../../ui/toasts';

export interface ChosenFile {
  /** Tells one choice from the next, even of the same file. */
  serial: number;
  name: string;
  bytes: Blob;
}

/** The file waiting to be imported. It can be dropped on any screen. */
export const chosenFile = createStore<ChosenFile | null>(null);

let serial = 0;

/** Reads the file now, so that what is imported is what was previewed even if it changes on disk. */
export function chooseFile(file: File) {
  file.arrayBuffer().then((bytes) => {
    chosenFile.set({ serial: ++serial, name: file.name, bytes: new Blob([bytes]) });
  }, complain);
}
