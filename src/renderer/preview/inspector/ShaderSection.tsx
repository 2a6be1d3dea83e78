import { FolderOpen, X } from 'lucide-react';
import { basename } from 'pathe';
import type { ReactNode } from 'react';
import { dialectNamed, dialects } from '../../../core/glsl/dialects';
import { IconButton, Select } from '../../ui/controls';
import { Field, Section } from '../../ui/layout';
import { shaderAt, shaderKeys } from '../shader-use';
import { sameKey, setCheckTarget, useBuild, useCheckTarget, useInspected } from '../state';
import { chooseFile, FileLink } from './files';
import type { Inspected } from './inspected';

const CHECK_TARGETS = [
  { value: 'auto', title: "Phones of the shader's version" },
  { value: 'off', title: 'Nothing' },
  { value: 'gles2', title: 'OpenGL ES 2 phones' },
  { value: 'gles3', title: 'OpenGL ES 3 phones' },
] as const;

function InspectedChooser({ project, shaderKey }: Inspected): ReactNode {
  const keys = shaderKeys(project);
  const options = keys.map((key, index) => ({
    value: String(index),
    title:
      'effect' in key
        ? `Effect ${key.effect + 1}: ${basename(shaderAt(project, key)?.shader ?? '')}`
        : `Material: ${key.material}`,
  }));
  const shown = String(keys.findIndex((key) => sameKey(key, shaderKey)));
  const inspect = (index: string): void => useInspected.setState({ key: keys[Number(index)] });
  return (
    keys.length > 1 && (
      <Field label="Settings of">
        <Select label="Settings of" value={shown} options={options} onChange={inspect} />
      </Field>
    )
  );
}

function DialectField({ use, info, edit }: Inspected): ReactNode {
  const found = info && dialectNamed(info.detected)?.title;
  const options = [
    { value: '', title: found ? `${found} (recognised)` : 'Recognise it' },
    ...dialects.map(({ name, title }) => ({ value: name, title })),
  ];
  const override = (name: string): void => edit((draft) => void (draft.dialect = name || undefined));
  return (
    <Field label="Dialect" hint="The engine whose uniforms, varyings and orientation the shader expects">
      <Select
        label="Dialect"
        value={dialectNamed(use.dialect ?? '')?.name ?? ''}
        options={options}
        onChange={override}
      />
    </Field>
  );
}

function VertexField({ use, info, edit }: Inspected): ReactNode {
  const vertex = use.vertex ?? info?.passes.at(-1)?.vertex;
  const set = (path?: string): void => edit((draft) => void (draft.vertex = path));
  return (
    <Field label="Vertex shader" hint="One with the same name, such as wave.vert beside wave.frag, is found by itself">
      {vertex ? <FileLink path={vertex} /> : <span className="grow faint">Built in</span>}
      {use.vertex && <IconButton icon={X} label="Remove the vertex shader" onClick={() => set()} />}
      <IconButton
        icon={FolderOpen}
        label="Choose a vertex shader"
        onClick={() => chooseFile('Choose a vertex shader', 'shader', use.shader, set)}
      />
    </Field>
  );
}

export function ShaderSection(inspected: Inspected): ReactNode {
  const target = useCheckTarget();
  const notices = useBuild((build) => build?.notices);
  return (
    <Section title="Shader">
      <InspectedChooser {...inspected} />
      <DialectField {...inspected} />
      <VertexField {...inspected} />
      <Field label="Warn for" hint="Marks what works here and fails there">
        <Select label="Warn for" value={target} options={CHECK_TARGETS} onChange={setCheckTarget} />
      </Field>
      {notices?.map((notice) => (
        <p key={notice} className="prose">
          {notice}
        </p>
      ))}
    </Section>
  );
}
