import { Code } from '../../ui/Code';
import { Notice } from '../../ui/Notice';
import { useWords } from './words';

const largestRequest = 4 * 1024 * 1024;

export const fits = (file: File) => file.size <= largestRequest;

export function TooLarge({ command }: { command: string }) {
  return (
    <>
      <Notice tone="refused">{useWords().upload.tooLarge}</Notice>
      <Code>{command}</Code>
    </>
  );
}
