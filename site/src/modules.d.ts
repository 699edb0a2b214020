/** Example solutions are bundled as text. */
declare module "*.py" {
  const source: string;
  export default source;
}

declare module "*.cpp" {
  const source: string;
  export default source;
}

declare module "*.css";
