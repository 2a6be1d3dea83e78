import type { InputError } from '../../core/errors';
import { libGdx } from '../../core/glsl/dialects/libgdx';
import { cocos } from '../../core/glsl/dialects/cocos';
import { sourceOf } from '../../core/glsl/source';
import { sceneSchema, type Picture, type Scene } from '../../core/project/scene-schema';
import type { Show } from '../../core/project/show';
import type { BuildReport, ShaderInfo, ShaderKey } from '../api';
import { bindShader, describeShader, type Resources } from './binding';
import type { Library } from './library';
import { Pictures } from './pictures';
import type { EffectPlan, PassPlan, Plan } from './plan';
import { Problems } from './problems';
import type { Programs } from './programs';
import { planLoneSprite, planScene } from './scene';
import { compileShader, loadShader, noticesAbout, type CompileSettings, type LoadedShader, type Use } from './shader';

export interface Workshop {
  library: Library;
  programs: Programs;
  largestSide: number;
  /** The last version of each shader that drew a frame. It runs in place of one that has errors. */
  lastGood: ReadonlyMap<string, LoadedShader>;
}

export interface Built {
  plan: Plan;
  report: Omit<BuildReport, 'files' | 'compileMs'>;
  refusal?: InputError;
  /** The next `lastGood`, once the plan has drawn a frame. */
  running: Map<string, LoadedShader>;
}

const PLAIN_SPRITE = sourceOf(
  'plain sprite',
  'varying vec2 uv; varying vec4 tint; uniform sampler2D page; void main() { gl_FragColor = texture2D(page, uv) * tint; }',
);

class Build {
  readonly shaders: ShaderInfo[] = [];
  readonly running = new Map<string, LoadedShader>();
  readonly resources: Resources;
  readonly #workshop: Workshop;
  readonly #show: Show;
  readonly #phone: boolean;
  readonly #plain = new Map<Scene['filter'], Promise<PassPlan>>();

  constructor(show: Show, phone: boolean, workshop: Workshop) {
    const { library, largestSide } = workshop;
    this.resources = { library, pictures: new Pictures(library, largestSide), problems: new Problems() };
    this.#workshop = workshop;
    this.#show = show;
    this.#phone = phone;
  }

  async #shader(
    key: ShaderKey,
    use: Use,
    role: CompileSettings['role'],
    sceneFilter?: Scene['filter'],
  ): Promise<PassPlan[] | undefined> {
    const { library, programs, lastGood } = this.#workshop;
    const { problems } = this.resources;
    const settings = { role, phone: this.#phone, sceneFilter };
    const identity = JSON.stringify([role, use.shader, use.vertex]);
    const current = await problems.attempt(() => loadShader(use, role, library));
    for (const notice of current ? noticesAbout(current, use) : []) problems.notices.add(notice);
    for (const shader of [current, lastGood.get(identity)]) {
      if (!shader) continue;
      const compiled = await compileShader(shader, use, settings, programs);
      if (shader === current) for (const diagnostic of compiled.diagnostics) problems.add(diagnostic);
      if (!compiled.programs) continue;
      const passes = await bindShader(shader, compiled.programs, use, settings, this.resources);
      // One with a runaway loop is described all the same: the cure may be a uniform's value.
      if (!this.shaders.some((info) => info.key === key)) this.shaders.push({ key, ...describeShader(shader, passes) });
      if (compiled.programs.some(({ runaway }) => runaway)) continue;
      this.running.set(identity, shader);
      return passes;
    }
    return undefined;
  }

  /** Blending neighbouring pixels needs them premultiplied, or edges darken; without it, straight alpha is exact. */
  async #compilePlain(sceneFilter: Scene['filter']): Promise<PassPlan> {
    const dialect = sceneFilter === 'nearest' ? libGdx : cocos;
    const passes = [{ fragment: PLAIN_SPRITE, shader: '', macros: {}, guesses: new Map(), notices: [] }];
    const shader = { dialect, detected: dialect, hints: new Map(), passes };
    const use = { shader: '', inputs: {}, uniforms: {}, touch: [] };
    const settings = { role: 'sprite', phone: false, sceneFilter } as const;
    const { programs } = await compileShader(shader, use, settings, this.#workshop.programs);
    if (!programs) throw new Error('The graphics driver could not compile the plain sprite shader.');
    return (await bindShader(shader, programs, use, settings, this.resources))[0];
  }

  #plainSprite(filter: Scene['filter']): Promise<PassPlan> {
    const pass = this.#plain.get(filter) ?? this.#compilePlain(filter);
    this.#plain.set(filter, pass);
    return pass;
  }

  async loneSprite(picture: Picture): Promise<Plan> {
    const { effects, stage } = this.#show.project;
    const effect = effects.findIndex(({ enabled }) => enabled);
    const passes = effect === -1 ? undefined : await this.#shader({ effect }, effects[effect], 'sprite');
    const look = await this.resources.problems.attempt(() => this.resources.pictures.look(picture));
    const pass = passes?.[0] ?? (await this.#plainSprite('nearest'));
    if (look) return { ...planLoneSprite(look, pass, this.#show, this.resources), effects: [] };
    return {
      stage,
      effects: [],
      scene: { background: [0, 0, 0, 0], sprites: [], passes: [], moves: false, madeFrom: [] },
    };
  }

  async project(): Promise<Plan> {
    const { project } = this.#show;
    const effects: EffectPlan[] = [];
    for (const [index, effect] of project.effects.entries()) {
      const passes = effect.enabled ? await this.#shader({ effect: index }, effect, 'picture') : undefined;
      if (passes) effects.push({ index, identity: `${index} ${effect.shader}`, passes });
    }
    const scene = project.scene ?? sceneSchema.parse({ image: this.#workshop.library.backdrop, filter: 'linear' });
    const materials = new Map<string, PassPlan | undefined>();
    for (const [material, use] of Object.entries(project.materials)) {
      materials.set(material, (await this.#shader({ material }, use, 'sprite', scene.filter))?.[0]);
    }
    for (const { material } of scene.sprites) {
      if (material === undefined || materials.has(material)) continue;
      this.resources.problems.notices.add(`There is no material named "${material}", so its sprites are drawn plain.`);
    }
    const shaders = { material: (name: string) => materials.get(name), plain: this.#plainSprite.bind(this) };
    const stage = { width: project.stage.width, height: project.stage.height };
    return { stage, effects, scene: await planScene(scene, stage, this.#show, shaders, this.resources) };
  }
}

/** Reads and compiles what a show needs. Faults in the user's files are reported, and the rest is still drawn. */
export async function build(show: Show, phone: boolean, workshop: Workshop): Promise<Built> {
  const job = new Build(show, phone, workshop);
  const plan = await (show.sprite ? job.loneSprite(show.sprite) : job.project());
  const { diagnostics, outside, notices, refusal } = job.resources.problems;
  const size = { width: plan.stage.width, height: plan.stage.height };
  const report = { shaders: job.shaders, diagnostics, outside: [...outside], notices: [...notices], size };
  return { plan, report, refusal, running: job.running };
}
