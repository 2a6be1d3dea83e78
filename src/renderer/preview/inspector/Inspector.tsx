import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Empty, Section } from '../../ui/layout';
import { shaderAt } from '../shader-use';
import { useSubject } from '../show';
import { useInspected, useShaderInfo } from '../state';
import { UniformControls } from '../uniforms/UniformControls';
import { InputsSection } from './InputsSection';
import type { Inspected } from './inspected';
import { PassesSection } from './PassesSection';
import { ShaderSection } from './ShaderSection';
import { StageSection } from './StageSection';

function UniformsSection({ document, shaderKey, use, info, edit }: Inspected): ReactNode {
  const bind = (name: string, isBound: boolean): void =>
    edit((draft) => {
      draft.touch = [...draft.touch.filter((other) => other !== name), ...(isBound ? [name] : [])];
    });
  return (
    <Section title="Uniforms">
      {info?.uniforms.length ? (
        <UniformControls
          shader={info}
          document={document}
          values={use.uniforms}
          touch={{ bound: use.touch, bind }}
          write={(draft, name, value) => {
            const { uniforms = {} } = shaderAt(draft, shaderKey) ?? {};
            if (value) uniforms[name] = value;
            else delete uniforms[name];
          }}
        />
      ) : (
        <p className="faint">
          Declare one to get a control: <code className="mono">uniform float glow; // 0..4 = 1</code>
        </p>
      )}
    </Section>
  );
}

export default function Inspector(): ReactNode {
  const document = useSubject((subject) => subject.document);
  const isAtlasTab = useSubject((subject) => subject.isAtlasTab);
  const isSample = useSubject((subject) => subject.isSample);
  const project = useStore(document.content);
  const shaderKey = useInspected((inspected) => inspected.key);
  const info = useShaderInfo(shaderKey);
  const use = shaderAt(project, shaderKey);
  const edit: Inspected['edit'] = (recipe) =>
    document.edit((draft) => {
      const drafted = shaderAt(draft, shaderKey);
      if (drafted) recipe(drafted);
    });
  if (isSample) return <Empty>Open or create a shader to set its uniforms, inputs and passes here.</Empty>;
  const inspected = use && { document, project, shaderKey, use, info, edit };
  return (
    <div className="shader-settings" data-undo="project">
      {!inspected && isAtlasTab && (
        <Empty>To see these sprites through a shader, open one and choose it above the picture.</Empty>
      )}
      {inspected && <UniformsSection {...inspected} />}
      {inspected && !isAtlasTab && <ShaderSection {...inspected} />}
      {inspected && <InputsSection {...inspected} />}
      {inspected && !isAtlasTab && <PassesSection {...inspected} />}
      {!isAtlasTab && <StageSection document={document} project={project} />}
    </div>
  );
}
