// The type of an import with ?gpu. List "motefx/vite/client" in the "types" of tsconfig.json.
declare module "*.mote.json?gpu" {
  const effect: import("motefx/gpu").CompiledEffect;
  export default effect;
}
