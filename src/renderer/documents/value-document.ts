import { produce, setAutoFreeze, type Draft } from 'immer';
import { createStore } from 'zustand';
import { OpenDocument } from './document';

// Freezing walks every region of a large atlas on each edit.
setAutoFreeze(false);

/** Changes a draft in place, or returns the new value. */
export type Recipe<Value> = (draft: Draft<Value>) => Draft<Value> | void;

/** A drag: any number of updates that end as one undo step, or as none. */
export interface Gesture<Value> {
  /** Each update starts again from the value that the gesture began with. */
  update(recipe: Recipe<Value>): void;
  /** Like `update`, with a value that is already made. */
  replace(value: Value): void;
  commit(): void;
  cancel(): void;
}

const MOST_STEPS = 500;
const MERGE_MS = 1000;

/** A document whose content is one immutable value, with undo. React reads it by `useStore(document.content)`. */
export abstract class ValueDocument<Value> extends OpenDocument {
  readonly content;
  #past: Value[] = [];
  #future: Value[] = [];
  #lastMerge?: { key: string; at: number };
  #gesture?: Gesture<Value>;

  constructor(path: string, value: Value) {
    super(path);
    this.content = createStore<Value>(() => value);
  }

  get value(): Value {
    return this.content.getState();
  }

  version(): Value {
    return this.value;
  }

  /** One undo step. Edits in quick succession with the same `mergeKey`, as from a slider or a held key, share one. */
  edit(recipe: Recipe<Value>, mergeKey?: string): void {
    this.replace(produce(this.value, recipe as (draft: Draft<Value>) => void), mergeKey);
  }

  /** Like `edit`, with a value that is already made. Immer would walk all of one that a recipe returned. */
  replace(after: Value, mergeKey?: string): void {
    this.#gesture?.commit();
    const before = this.value;
    if (after === before) return;
    const last = this.#lastMerge;
    if (!last || last.key !== mergeKey || performance.now() - last.at > MERGE_MS) this.#remember(before);
    this.#lastMerge = mergeKey === undefined ? undefined : { key: mergeKey, at: performance.now() };
    this.#set(after);
  }

  beginGesture(): Gesture<Value> {
    this.#gesture?.commit();
    const before = this.value;
    const whileCurrent = (work: () => void): void => (this.#gesture === gesture ? work() : undefined);
    const end = (work: () => void) => (): void =>
      whileCurrent(() => {
        this.#gesture = undefined;
        work();
      });
    const gesture: Gesture<Value> = {
      update: (recipe) => whileCurrent(() => this.#set(produce(before, recipe as (draft: Draft<Value>) => void))),
      replace: (value) => whileCurrent(() => this.#set(value)),
      commit: end(() => this.value !== before && this.#remember(before)),
      cancel: end(() => this.#set(before)),
    };
    this.#gesture = gesture;
    return gesture;
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: Value[], to: Value[]): void {
    if (this.#gesture) return this.#gesture.cancel();
    if (from.length === 0) return;
    this.#lastMerge = undefined;
    to.push(this.value);
    this.#set(from.pop() as Value);
  }

  #remember(before: Value): void {
    this.#past = [...this.#past.slice(1 - MOST_STEPS), before];
    this.#future = [];
    this.#lastMerge = undefined;
  }

  #set(value: Value): void {
    this.content.setState(value, true);
    this.changed();
  }
}
