// What wasm-bindgen makes of web/worker.
export default function init(): Promise<unknown>;
export class Engine {
  handle(line: string): string[];
}
