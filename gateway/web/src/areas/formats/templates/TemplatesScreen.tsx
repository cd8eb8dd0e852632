import type { formats } from '@api';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { DialogButton } from '../../../ui/DialogButton';
import { Loaded } from '../../../ui/Loaded';
import { Empty } from '../../../ui/Notice';
import { announce } from '../../../ui/toasts';
import { useMay } from '../../staff/caller';
import { FormatsPage } from '../FormatsPage';
import { partsOf } from '../parts/kinds';
import { Shelved } from '../Shelved';
import { useLibrary } from '../useLibrary';
import { TemplateDialog } from './TemplateDialog';
import { TemplateFacts } from './TemplateFacts';

function Template({ template, parts }: { template: formats.Template; parts: formats.Part[] }) {
  const { formats } = useText();
  const { id, ...fields } = template;

  async function remove() {
    await send('DELETE /api/v1/formats/templates/{template_id}', { template_id: id });
    announce(formats.removed(template.name), () => send('POST /api/v1/formats/templates', fields));
  }

  return (
    <Shelved
      name={template.name}
      edit={(close) => <TemplateDialog template={template} onClose={close} />}
      remove={remove}
    >
      <TemplateFacts parts={partsOf(template, parts)} />
    </Shelved>
  );
}

export function TemplatesScreen() {
  const words = useText().formats.templates;
  const may = useMay();
  const add = (
    <DialogButton look="primary" icon="plus" dialog={(close) => <TemplateDialog onClose={close} />}>
      {words.add}
    </DialogButton>
  );
  return (
    <FormatsPage about={words.about} actions={may.manage && add}>
      <Loaded reading={useLibrary()}>
        {({ templates, parts }) =>
          templates.length > 0 ? (
            <ul className="card list">
              {templates.map((template) => (
                <Template key={template.id} template={template} parts={parts} />
              ))}
            </ul>
          ) : (
            <Empty>{words.none}</Empty>
          )
        }
      </Loaded>
    </FormatsPage>
  );
}
