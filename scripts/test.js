import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureBrowser } from './browser.js';
import { installAndBuild, succeeds } from './setup.js';

installAndBuild();
await ensureBrowser();

const scratch = mkdtempSync(join(tmpdir(), 'fragsheet-tests-'));
const env = { ...process.env, FRAGSHEET_SCRATCH: scratch, FRAGSHEET_HOME: join(scratch, 'home') };
const results = [succeeds('npx', ['vitest', 'run'], { env }), succeeds('npx', ['playwright', 'test'], { env })];
rmSync(scratch, { recursive: true, force: true });
process.exitCode = results.every(Boolean) ? 0 : 1;
