import { useQuery } from '@tanstack/react-query';
import { call } from '../../../api/call';
import { saveFile } from '../../../api/download';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Code } from '../../../ui/Code';
import { CopyButton } from '../../../ui/CopyButton';
import { Dialog } from '../../../ui/Dialog';
import { DialogButton } from '../../../ui/DialogButton';
import { Card } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { keyFile, saveKey } from '../../proof/key';

/** Each call is noted in the audit log, so it is made only when someone asks. */
const sign = async () => (await call('GET /api/v1/checkpoint', {})).data;

function KeyDialog({ onClose }: { onClose: () => void }) {
  const words = useText().books.checkpoint;
  const reading = useQuery({ queryKey: ['read', keyFile], queryFn: sign, staleTime: Infinity });
  return (
    <Dialog title={words.key} onClose={onClose}>
      <p className="muted">{words.keyHint}</p>
      <Loaded reading={reading}>
        {({ key }) => (
          <>
            <Code>{key}</Code>
            <div className="form-buttons">
              <CopyButton text={key}>{words.copy}</CopyButton>
              <Button icon="download" onPress={() => saveKey(key)}>
                {words.downloadKey}
              </Button>
            </div>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

function KeyButton() {
  return (
    <DialogButton dialog={(close) => <KeyDialog onClose={close} />}>
      {useText().books.checkpoint.key}
    </DialogButton>
  );
}

export function CheckpointNow() {
  const words = useText().books.checkpoint;

  async function download() {
    const { note, position } = await sign();
    saveFile(`checkpoint_${position}.txt`, note);
  }

  return (
    <Card title={words.title}>
      <p className="muted">{words.hint}</p>
      <div className="row">
        <Button icon="download" onPress={download}>
          {words.downloadNow}
        </Button>
        <KeyButton />
      </div>
    </Card>
  );
}

export function CheckpointOfDay({ day, note }: { day: string; note: string }) {
  const words = useText().books.checkpoint;
  return (
    <Card title={words.title}>
      <p className="muted">{words.hint}</p>
      <Code>{note}</Code>
      <div className="row">
        <Button icon="download" onPress={() => saveFile(`checkpoint_${day}.txt`, note)}>
          {words.download}
        </Button>
        <KeyButton />
      </div>
    </Card>
  );
}
