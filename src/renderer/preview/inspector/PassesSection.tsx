import { ArrowDown, ArrowUp, FolderOpen, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { withoutExtension } from '../../../core/file-kinds';
import { limits } from '../../../core/limits';
import type { Effect } from '../../../core/project/shader-schema';
import { addUnsavedShader } from '../../editor/shader-document';
import { attempt } from '../../state/notices';
import { showDocument } from '../../state/workspace';
import { unusedPath } from '../../state/workspace-files';
import { Button, IconButton } from '../../ui/controls';
import { Field, Section } from '../../ui/layout';
import { chooseFile, FileLink } from './files';
import type { Inspected } from './inspected';

interface PassesProps {
  effect: Effect;
  dialect?: string;
  edit(recipe: (effect: Effect) => void): void;
}

const BUFFER_NOTE = '// Fills a float buffer, which any pass can read: choose it under Inputs.\n';
const COMMON_NOTE = '// What you write here goes in front of every pass.\n';

function bufferStarter(dialect?: string): string {
  return dialect === 'shadertoy'
    ? `${BUFFER_NOTE}void mainImage(out vec4 fragColor, in vec2 fragCoord) {\n    fragColor = vec4(0.0, 0.0, 1.0, 1.0);\n}\n`
    : `${BUFFER_NOTE}precision highp float;\n\nvoid main() {\n    gl_FragColor = vec4(0.0, 0.0, 1.0, 1.0);\n}\n`;
}

function nextBufferName({ buffers }: Effect): string {
  for (let index = 0; ; index++) {
    const name = `Buffer ${index < 26 ? String.fromCodePoint(65 + index) : index + 1}`;
    if (!buffers.some((buffer) => buffer.name === name)) return name;
  }
}

/** Starts a file beside the effect's shader. The project takes it first, so that its tab keeps the effect running. */
function startFile(effect: Effect, part: string, text: string, use: (path: string) => void): void {
  attempt(async () => {
    const stem = `${withoutExtension(effect.shader)}-${part.toLowerCase().replace(' ', '-')}`;
    const file = addUnsavedShader(await unusedPath(stem, '.glsl'), text);
    use(file.path);
    showDocument(file);
  });
}

function removeBuffer(effect: Effect, index: number): void {
  const [{ name }] = effect.buffers.splice(index, 1);
  for (const { inputs } of [effect, ...effect.buffers]) {
    for (const [sampler, input] of Object.entries(inputs)) {
      if (input.kind === 'buffer' && input.buffer === name) inputs[sampler] = { kind: 'none' };
    }
  }
}

function BufferRow({ effect, edit, index }: PassesProps & { index: number }): ReactNode {
  const { name, shader } = effect.buffers[index];
  const move = (by: number): void =>
    edit(({ buffers }) => void buffers.splice(index + by, 0, ...buffers.splice(index, 1)));
  return (
    <Field label={name}>
      <FileLink path={shader} />
      <span className="row tight">
        <IconButton icon={ArrowUp} label={`Run ${name} earlier`} disabled={index === 0} onClick={() => move(-1)} />
        <IconButton
          icon={ArrowDown}
          label={`Run ${name} later`}
          disabled={index === effect.buffers.length - 1}
          onClick={() => move(1)}
        />
        <IconButton icon={X} label={`Remove ${name}`} onClick={() => edit((draft) => removeBuffer(draft, index))} />
      </span>
    </Field>
  );
}

function Adder({
  what,
  near,
  start,
  use,
}: {
  what: string;
  near: string;
  start(): void;
  use(path: string): void;
}): ReactNode {
  const title = `Use a file as ${what}`;
  return (
    <span className="row tight">
      <Button onClick={start}>
        <Plus size={13} aria-hidden />
        Add {what}
      </Button>
      <IconButton icon={FolderOpen} label={title} onClick={() => chooseFile(title, 'shader', near, use)} />
    </span>
  );
}

function Passes(props: PassesProps): ReactNode {
  const { effect, dialect, edit } = props;
  const name = nextBufferName(effect);
  const setCommon = (path?: string): void => edit((draft) => void (draft.common = path));
  const addBuffer = (shader: string): void => edit(({ buffers }) => void buffers.push({ name, shader, inputs: {} }));
  return (
    <>
      {effect.common && (
        <Field label="Common">
          <FileLink path={effect.common} />
          <IconButton icon={X} label="Remove Common" onClick={() => setCommon()} />
        </Field>
      )}
      {effect.buffers.map((buffer, index) => (
        <BufferRow key={buffer.name} {...props} index={index} />
      ))}
      <Field label="Image">
        <FileLink path={effect.shader} />
      </Field>
      <div className="row wrapping">
        {effect.buffers.length < limits.passes && (
          <Adder
            what="a buffer"
            near={effect.shader}
            use={addBuffer}
            start={() => startFile(effect, name, bufferStarter(dialect), addBuffer)}
          />
        )}
        {!effect.common && (
          <Adder
            what="Common"
            near={effect.shader}
            use={setCommon}
            start={() => startFile(effect, 'common', COMMON_NOTE, setCommon)}
          />
        )}
      </div>
    </>
  );
}

export function PassesSection({ use, info, edit }: Inspected): ReactNode {
  return (
    'buffers' in use && (
      <Section title="Passes">
        <Passes
          effect={use}
          dialect={info?.dialect}
          edit={(recipe) => edit((draft) => 'buffers' in draft && recipe(draft))}
        />
      </Section>
    )
  );
}
