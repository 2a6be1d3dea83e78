import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import type { Feature } from '../app/feature';
import type { ProjectDocument } from '../documents/project-document';
import { SCENE_VIEW, sceneCommands } from './commands';
import { useSceneEditor } from './selection';

type Panel = ComponentType<{ document: ProjectDocument }>;

const SceneView = lazy(() => import('./SceneView'));

function whileEditing(Panel: Panel): ComponentType {
  return function ScenePart(): ReactNode {
    const document = useSceneEditor((editor) => editor.document);
    return <Suspense>{document && <Panel document={document} />}</Suspense>;
  };
}

export default {
  commands: sceneCommands,
  projectViews: [{ title: SCENE_VIEW, order: 0, View: SceneView, suits: ({ scene, pack }) => Boolean(scene ?? !pack) }],
  parts: [
    { slot: 'sidebar', order: 10, View: whileEditing(lazy(() => import('./PictureList'))) },
    { slot: 'sidebar', order: 11, View: whileEditing(lazy(() => import('./SpriteList'))) },
    { slot: 'inspector', order: 10, View: whileEditing(lazy(() => import('./SpriteInspector'))) },
    { slot: 'inspector', order: 15, View: whileEditing(lazy(() => import('./SceneInspector'))) },
    { slot: 'inspector', order: 20, View: whileEditing(lazy(() => import('./EffectChain'))) },
  ],
} satisfies Feature;
