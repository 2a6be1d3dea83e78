// From a key going down to the first animation frame in which the canvas holds the new colour. The floor is a page
// with a text area, which compiles and draws the same source in its input handler and does nothing in between.
import { readFileSync } from 'node:fs';
import { chromium, type Page } from 'playwright-core';
import { browserOptions } from '../src/host/browser';
import { repository } from '../tests/support/files';
import { median, report } from './support/report';
import { newPage, withShader } from './support/window';

const ROUNDS = 8;
const KEYS_A_ROUND = 5;

// Each digit goes in right after the point, so it sets the blue channel and no source comes twice.
const SOURCE = readFileSync(`${repository}/shaders/ripple.frag`, 'utf8').replace(
  /\}\s*$/,
  '  gl_FragColor.b = 0.0;\n}\n',
);

function barePage(source: string) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 800, height: 480 });
  const editor = Object.assign(document.createElement('textarea'), { value: source, rows: 20, cols: 80 });
  canvas.dataset.testid = 'preview';
  document.body.append(canvas, editor);
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false, preserveDrawingBuffer: true });
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texImage2D(
    gl.TEXTURE_2D,
    0,
    gl.RGBA,
    800,
    480,
    0,
    gl.RGBA,
    gl.UNSIGNED_BYTE,
    new Uint8Array(800 * 480 * 4).fill(128),
  );
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 3, -1, -1, 3]), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  const compile = (type: number, text: string) => {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    return shader;
  };
  const vertex = compile(gl.VERTEX_SHADER, 'attribute vec4 corner; void main() { gl_Position = corner; }');
  editor.addEventListener('input', () => {
    const program = gl.createProgram();
    gl.attachShader(program, vertex);
    gl.attachShader(program, compile(gl.FRAGMENT_SHADER, editor.value));
    gl.linkProgram(program);
    gl.useProgram(program);
    gl.uniform2f(gl.getUniformLocation(program, 'resolution'), 800, 480);
    gl.uniform1f(gl.getUniformLocation(program, 'time'), performance.now() / 1000);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  });
  const cursor = source.lastIndexOf('0;');
  editor.focus();
  editor.setSelectionRange(cursor, cursor);
}

function watchNextKey(digit: number) {
  const canvas = document.querySelector<HTMLCanvasElement>('[data-testid=preview]');
  const shown = () => {
    const probe = new OffscreenCanvas(1, 1).getContext('2d');
    probe.drawImage(canvas, 400, 240, 1, 1, 0, 0, 1, 1);
    return Math.abs(probe.getImageData(0, 0, 1, 1).data[2] / 25.5 - digit - 0.5) < 0.6;
  };
  const latency = new Promise<number>((resolve) => {
    const look = (since: number) =>
      requestAnimationFrame(() => (shown() ? resolve(performance.now() - since) : look(since)));
    addEventListener('keydown', (event) => look(event.timeStamp), { once: true, capture: true });
  });
  return { latency };
}

/** Gives a function that types the next few digits into a page, and times each. */
function typist(page: Page, seed: number) {
  let [digit, random] = [0, seed];
  return async () => {
    const latencies: number[] = [];
    for (let key = 0; key < KEYS_A_ROUND; key++) {
      random = (random * 48_271) % 2_147_483_647;
      digit = (digit + 2 + (random % 7)) % 10;
      await page.waitForTimeout(150 + (random % 17));
      const watch = await page.evaluateHandle(watchNextKey, digit);
      await page.keyboard.press(String(digit));
      latencies.push(await watch.evaluate(({ latency }) => latency));
      await page.keyboard.press('ArrowLeft');
    }
    return latencies;
  };
}

const browser = await chromium.launch(browserOptions());
try {
  const bare = await newPage(browser);
  await bare.goto('about:blank');
  await bare.evaluate(barePage, SOURCE);
  await withShader(browser, SOURCE, 2, async (page) => {
    for (const key of ['ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
    const [typeHere, typeInBare] = [typist(page, 1), typist(bare, 2)];
    const rounds: Record<'playing' | 'paused' | 'bare', number[]>[] = [];
    // Taking turns spreads whatever else the machine is doing over all three. The first round warms up.
    for (let round = 0; round <= ROUNDS; round++) {
      const playing = await typeHere();
      await page.keyboard.press('F5');
      rounds.push({ playing, paused: await typeHere(), bare: await typeInBare() });
      await page.keyboard.press('F5');
    }
    const typical = (state: keyof (typeof rounds)[0]) => median(rounds.slice(1).flatMap((round) => round[state]));
    const other = { name: 'bare WebGL', value: typical('bare') };
    for (const state of ['playing', 'paused'] as const) {
      report({ name: `keystroke to new pixels, ripple ${state}`, unit: 'ms', ours: typical(state), other, atMost: 2 });
    }
  });
} finally {
  await browser.close();
}
