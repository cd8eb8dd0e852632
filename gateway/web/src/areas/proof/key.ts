import { saveFile } from '../../api/download';

/** The name under which the verifier key is saved, and which the commands on screen use. */
export const keyFile = 'baize.key';

export const saveKey = (key: string) => saveFile(keyFile, key, '\n');
