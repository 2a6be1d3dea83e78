import type { Stage } from '../../project/schema';
import { SPRITE_PAGE } from '../../glsl/program/fragment';
import type { SceneInput, SinglePass } from '../single-pass';
import { className, code, paragraphs, provenance, quoted } from '../text';
import { needsCopy, preamble } from './phaser-common';
import { controlMembers, uniformEntries } from './script';

/** An internal filter's picture is the whole sprite, upright and untrimmed. */
const SPRITE_ENTRIES = [
  `${SPRITE_PAGE}: 0,`,
  'u_spriteSize: [width, height],',
  'fs_spriteOrigin: [0, 1],',
  'fs_spriteAxes: [1 / width, 0, 0, -1 / height],',
  'fs_spriteContent: [0, 0, width, height],',
];

function copyMethod({ filter }: SceneInput): string {
  const sampling = filter === 'nearest' ? 'gl.NEAREST' : 'gl.LINEAR';
  return code`
/** Copies the picture into the form that the shader expects. */
copy(controller, input) {
  const { renderer } = this.manager;
  const { gl } = renderer;
  const { width, height } = input;
  if (this.picture?.width !== width || this.picture.height !== height) {
    this.picture?.destroy();
    this.picture = new Phaser.Renderer.WebGL.DrawingContext(renderer, { width, height });
    this.picture.texture.update(null, width, height, false, gl.CLAMP_TO_EDGE, gl.CLAMP_TO_EDGE, ${sampling}, ${sampling}, gl.RGBA);
  }
  input.lock(this);
  this.copier.run(controller, input, this.picture, new Phaser.Geom.Rectangle());
  input.unlock(this);
}`;
}

function renderNode({ scene, assets }: SinglePass): string {
  const copies = needsCopy(scene);
  const firstUnit = copies ? 2 : 1;
  const units = [
    ...(scene?.samplers ?? []).map((name) => [name, firstUnit - 1] as const),
    ...assets.map(({ sampler }, index) => [sampler, firstUnit + index] as const),
  ];
  const members = code`
constructor(manager) {
  const images = prepare(manager.renderer);
  super(NAME, manager, null, FRAGMENT);
  this.programManager.setBaseShader(NAME, VERTEX, FRAGMENT);
  ${units.map(([name, unit]) => `this.programManager.setUniform(${quoted(name)}, ${unit});`)}
  this.images = images;
  ${copies && 'this.copier = new BaseFilterShader(`${NAME}Copy`, manager, null, COPY);'}
}

run(controller, input, output, padding) {
  ${copies && 'this.copy(controller, input);'}
  for (const [name, value] of Object.entries(controller.values(input.width, input.height))) {
    this.programManager.setUniform(name, value);
    if (Array.isArray(value)) this.programManager.setUniform(\`\${name}[0]\`, value);
  }
  return super.run(controller, input, output, padding);
}

setupTextures(controller, textures) {
  textures.push(${copies && 'this.picture.texture, '}...this.images);
}`;
  return code`
class Node extends BaseFilterShader {
  ${paragraphs(members, copies && copyMethod(scene))}
}`;
}

export function phaser4Module(exported: SinglePass, stage: Stage): string {
  const { shader, pass, program } = exported;
  const name = className(shader, 'Filter');
  const camera = program.readsSprite ? 'sprite.enableFilters().filterCamera' : 'this.cameras.main';
  return code`
// ${provenance(shader)} For Phaser 4, in a scene:
//
//   const camera = ${camera};
//   const filter = camera.filters.internal.add(new ${name}(camera));
//   this.events.on('update', (time, delta) => filter.advance(delta / 1000));
${preamble(exported)}

const NAME = '${name}';
const { BaseFilterShader } = Phaser.Renderer.WebGL.RenderNodes;

${renderNode(exported)}

export class ${name} extends Phaser.Filters.Controller {
  ${controlMembers(shader, program.fed, stage)}

  constructor(camera) {
    super(camera, NAME);
    const { renderNodes } = camera.scene.renderer;
    if (!renderNodes.hasNode(NAME)) renderNodes.addNodeConstructor(NAME, Node);
  }

  values(width, height) {
    return {
      ${uniformEntries(shader, program.fed, pass)}
      ${program.readsSprite && SPRITE_ENTRIES}
    };
  }
}
`;
}
