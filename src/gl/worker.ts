import { createBirpc } from 'birpc';
import type { FileSource } from '../core/files';
import { fromOutcome, toOutcome } from '../protocol/failure';
import type { EngineApi, EngineEvents } from './api';
import { Library } from './build/library';
import { createEngine } from './engine';
import { BACKDROP, forwarding, transferablesIn, type PageEnd, type WorkerEnd } from './wire';

const page = createBirpc<PageEnd, WorkerEnd>(
  {
    // Calls wait on the one promise, so they keep their order.
    call: (name, parameters) =>
      started.then((engine) => toOutcome(() => Reflect.apply(engine[name], engine, parameters))),
  },
  {
    post: (message) => postMessage(message, transferablesIn(message)),
    on: (listener) => addEventListener('message', (event) => listener(event.data)),
    timeout: -1,
  },
);

const files = forwarding<FileSource>(async (method, [path]) => fromOutcome(await page.readFile(method, path)));
const events = forwarding<EngineEvents>((name, details) => void page.notify.asEvent(name, details));
const started: Promise<EngineApi> = page
  .resources()
  .then((folder) => createEngine(new Library(files, `${folder}/${BACKDROP}`), events));
