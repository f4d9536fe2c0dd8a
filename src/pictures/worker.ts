// The studio's thread. A fault is left uncaught: it ends the thread, and reaches the studio with its cause.
import { parentPort } from 'node:worker_threads';
import type { Picture } from './picture.ts';
import { render } from './render.ts';

parentPort?.on('message', (picture: Picture) => parentPort?.postMessage(render(picture)));
