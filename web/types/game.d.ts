// What wasm-bindgen makes of src/platform/browser.
export default function init(options: { module_or_path: Response }): Promise<unknown>;
export function typeMove(text: string): void;
export function openRecord(text: string): void;
export function wake(): void;
