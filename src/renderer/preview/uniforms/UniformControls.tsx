import { RotateCcw } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { dialectNamed } from '../../../core/glsl/dialects';
import { uniformHints, type UniformHint } from '../../../core/glsl/uniform-hints';
import type { Project } from '../../../core/project/schema';
import type { UniformValues } from '../../../core/project/shader-schema';
import type { ShaderInfo, UniformInfo } from '../../../gl/api';
import type { ProjectDocument } from '../../documents/project-document';
import { Checkbox, IconButton } from '../../ui/controls';
import { Field } from '../../ui/layout';
import { adjust } from '../adjust';
import { planControl } from './control-kind';
import { editors } from './editors';

interface UniformControlsProps {
  shader: ShaderInfo;
  document: ProjectDocument;
  values: UniformValues;
  /** What holds where `values` has nothing: a material's values, for one of its sprites. */
  inherited?: UniformValues;
  /** Stores a value in a draft of the project; undefined resets it. */
  write(draft: Project, name: string, value: number[] | undefined): void;
  /** Offers to bind each vec2 to the touch point. */
  touch?: { bound: readonly string[]; bind(name: string, isBound: boolean): void };
}

type RowProps = UniformControlsProps & { uniform: UniformInfo; hint?: UniformHint };

function UniformRow({ shader, document, values, inherited = {}, write, touch, uniform, hint }: RowProps): ReactNode {
  const { name, type, count, initial } = uniform;
  const stored = [values, inherited].find((source) => Object.hasOwn(source, name))?.[name];
  // A stored value outlives a change of the uniform's type.
  const value = initial.map((number, at) => stored?.[at] ?? number);
  const plan = planControl(uniform, value, hint);
  const Editor = editors[plan.kind];
  const isBound = touch?.bound.includes(name) ?? false;
  const set = (next?: readonly number[]): void =>
    adjust(document, name, (draft) => write(draft, name, next && [...next]));
  return (
    <Field label={name} hint={`${type} ${name}${count > 1 ? `[${count}]` : ''}${hint ? `: ${hint.comment}` : ''}`}>
      <div className="stack grow" role="group" aria-label={`${name} controls`}>
        <Editor
          label={name}
          value={value}
          onChange={set}
          plan={plan}
          y={dialectNamed(shader.dialect)?.v ?? 'up'}
          disabled={isBound && plan.kind === 'pad'}
        >
          {touch && <Checkbox label="Follow touch" value={isBound} onChange={(on) => touch.bind(name, on)} />}
        </Editor>
      </div>
      <IconButton
        icon={RotateCcw}
        label={`Reset ${name}`}
        className={Object.hasOwn(values, name) ? '' : 'idle'}
        onClick={() => set()}
      />
    </Field>
  );
}

/** A fitting control for each custom uniform of a shader. */
export function UniformControls(props: UniformControlsProps): ReactNode {
  const { passes, uniforms } = props.shader;
  const hints = useMemo(() => new Map(passes.flatMap(({ source }) => [...uniformHints(source.text)])), [passes]);
  return uniforms.map((uniform) => (
    <UniformRow key={uniform.name} {...props} uniform={uniform} hint={hints.get(uniform.name)} />
  ));
}
