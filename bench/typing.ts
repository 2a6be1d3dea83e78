// The longest task on the window's main thread, from Chromium's own trace, while a line is typed key by key.
import { chromium, type Page } from 'playwright-core';
import { browserOptions } from '../src/host/browser';
import { report } from './support/report';
import { withShader } from './support/window';

const TYPED = '\ncolour.rg += 0.1 * vec2(sin(time + uv.x * 9.0), cos(level * uv.y)); // a shimmer\ncolour.b *= 0.75;';
const KEY_GAP_MS = 80;

const HEAD =
  'precision highp float;\nuniform float time;\nuniform vec2 resolution;\nuniform float level; // 0..4 = 1\n';

const mainWith = (body: string) =>
  `void main() {\n  gl_FragColor = vec4(1.0);\n  vec2 uv = gl_FragCoord.xy / resolution;\n  vec3 colour = vec3(0.0);\n${body}\n  gl_FragColor.rgb = colour;\n}\n`;

function longShader() {
  const functions = Array.from({ length: 250 }, (_, index) =>
    [
      `// Layer ${index}`,
      `float layer${index}(vec2 point) {`,
      `  vec2 cell = fract(point * ${index + 1}.0) - 0.5;`,
      `  float ring = length(cell) - 0.3 * sin(time + ${index}.0);`,
      `  float edge = smoothstep(0.0, 0.05, abs(ring));`,
      `  return mix(edge, level, 0.25);`,
      '}\n\n',
    ].join('\n'),
  );
  return HEAD + functions.join('') + mainWith('  colour = vec3(layer1(uv), layer120(uv), layer249(uv));');
}

const HEAVY =
  HEAD + mainWith('  for (int step = 0; step < 1500; step++) colour = sin(colour.gbr * 1.1 + uv.xyx * level + time);');

async function longestTask(page: Page) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'] });
  await page.evaluate(() => void performance.mark('typing'));
  await page.keyboard.type(TYPED, { delay: KEY_GAP_MS });
  await page.waitForTimeout(1500);
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  const main = traceEvents.find(({ name }) => name === 'typing');
  const tasks = traceEvents.filter(({ name, pid, tid }) => name === 'RunTask' && pid === main.pid && tid === main.tid);
  if (tasks.length < TYPED.length) throw new Error('The trace holds fewer tasks than there were keys.');
  const longest = (field: string) => tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000;
  return { wall: longest('dur'), cpu: longest('tdur') };
}

const browser = await chromium.launch(browserOptions());
try {
  for (const [name, text] of Object.entries({
    'in a 2,000-line shader': longShader(),
    'while a heavy shader animates': HEAVY,
  })) {
    const { wall, cpu } = await withShader(browser, text, 3, longestTask);
    report({ name: `longest main-thread task, typing ${name}`, unit: 'ms', ours: wall, atMost: 50 });
    report({ name: `most CPU time in one task, typing ${name}`, unit: 'ms', ours: cpu });
  }
} finally {
  await browser.close();
}
