import type { Severity } from '../../core/diagnostics';
import { useProblems, type Problem } from '../state/problems';
import { useWorkspace } from '../state/workspace';
import { monaco } from './monaco';
import { shaderDocuments } from './shader-document';

const severities: Record<Severity, monaco.MarkerSeverity> = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  info: monaco.MarkerSeverity.Info,
};

function markerFor(model: monaco.editor.ITextModel, problem: Problem): monaco.editor.IMarkerData {
  const position = model.validatePosition({ lineNumber: problem.line ?? 1, column: problem.column ?? 1 });
  const line = position.lineNumber;
  // Column 1 means that only the line is known.
  const word = position.column > 1 ? model.getWordAtPosition(position) : null;
  return {
    severity: severities[problem.severity],
    message: problem.message,
    startLineNumber: line,
    endLineNumber: line,
    startColumn: word?.startColumn ?? Math.max(position.column, model.getLineFirstNonWhitespaceColumn(line)),
    endColumn: word?.endColumn ?? model.getLineMaxColumn(line),
  };
}

function markProblems(): void {
  for (const { model, path } of shaderDocuments()) {
    const own = useProblems.getState().filter((problem) => problem.file === path && problem.line);
    monaco.editor.setModelMarkers(
      model,
      'fragsheet',
      own.map((problem) => markerFor(model, problem)),
    );
  }
}

export function showProblemsInEditor(): void {
  useProblems.subscribe(markProblems);
  useWorkspace.subscribe(markProblems);
}
