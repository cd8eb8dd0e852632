import type { formats } from '@api';
import { Fragment } from 'react';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { describe } from '../parts/describe';
import { kinds, ofKind } from '../parts/kinds';

/** A template's parts, each by its name and its main term. */
export function TemplateFacts({ parts }: { parts: formats.Part[] }) {
  const { formats } = useText();
  const format = useFormat();
  return (
    <dl className="facts template-facts">
      {kinds.map((kind) => {
        const [part] = ofKind(kind, parts);
        return (
          <Fragment key={kind}>
            <dt>{formats.parts.kinds[kind]}</dt>
            <dd>
              {part?.name}{' '}
              <span className="muted">
                {part
                  ? describe(kind, part.value, formats, format)[0]
                  : formats.templates.without[kind]}
              </span>
            </dd>
          </Fragment>
        );
      })}
    </dl>
  );
}
