import { TARGETS } from '../../../core/glsl/lint/rule';
import { useBuild, useCheckTarget } from '../../preview/state';
import { attempt } from '../../state/notices';
import { setProblems } from '../../state/problems';
import { languageService } from './service';

/** Leaves the processor to the compiler while keys are coming fast. */
const PAUSE_MS = 200;

async function lint(): Promise<void> {
  const [build, target] = [useBuild.getState(), useCheckTarget.getState()];
  // With an error, the build describes the last good text, whose lines are no longer the user's.
  if (!build || target === 'off' || build.diagnostics.some(({ severity }) => severity === 'error'))
    return setProblems('lint', []);
  const warnings = await languageService().lint(
    build.shaders,
    TARGETS.find((known) => known === target),
  );
  if (build === useBuild.getState() && target === useCheckTarget.getState()) setProblems('lint', warnings);
}

/** Keeps the problems list up to date with what would fail on the chosen kind of phone. */
export function followBuildsWithWarnings(): void {
  let timer: number | undefined;
  const schedule = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => attempt(lint), PAUSE_MS);
  };
  useBuild.subscribe(schedule);
  useCheckTarget.subscribe(schedule);
}
