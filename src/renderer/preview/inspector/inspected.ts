import type { Project } from '../../../core/project/schema';
import type { Effect, ShaderUse } from '../../../core/project/shader-schema';
import type { ShaderInfo, ShaderKey } from '../../../gl/api';
import type { ProjectDocument } from '../../documents/project-document';

/** The shader whose settings the inspector shows. */
export interface Inspected {
  document: ProjectDocument;
  project: Project;
  shaderKey: ShaderKey;
  use: ShaderUse | Effect;
  /** Undefined until it has compiled once. */
  info?: ShaderInfo;
  /** Changes `use`, as one undo step. */
  edit(recipe: (use: ShaderUse | Effect) => void): void;
}
