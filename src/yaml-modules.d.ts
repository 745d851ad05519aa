// The build turns a YAML file that is imported into plain data.
declare module "*.yaml" {
  const data: Readonly<Record<string, import("./notation/data.ts").Written>>;
  export default data;
}
