// What wasm-bindgen makes of src/platform/browser.
export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function typeMove(text: string): void;
export function openContents(source: string, bytes: Uint8Array): void;
export function pressControl(key: string): void;
export function copied(): void;
export function unreadable(file: string): void;
export function leftFullScreen(): void;
export function goBack(): void;
export function pinch(growth: number): void;
export function paint(order: string): Uint8Array;
export function wake(): void;
export function runFrame(): void;
export function visibilityChanged(): void;
export function answered(id: number, status: number, body: string): void;
export function heard(text: string | undefined): void;
