import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { OpenDocument } from '../documents/document';
import type { ShaderDocument } from './shader-document';
import { editorElement, showInEditor } from './shared-editor';

export function ShaderTab({ document }: { document: OpenDocument }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    holder.current?.append(editorElement);
    return showInEditor((document as ShaderDocument).model);
  }, [document]);
  return <div ref={holder} className="fill" />;
}
