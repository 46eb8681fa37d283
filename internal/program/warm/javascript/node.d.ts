// Node's globals, untyped, so that the checks need no package of Node's types.
declare var require: any;
declare var __dirname: string;
declare var process: any;
declare var Buffer: any;
declare var setImmediate: (callback: () => void) => unknown;
declare var clearImmediate: (timer: any) => void;
declare var clearInterval: (timer: any) => void;
declare var clearTimeout: (timer: any) => void;
declare module "node:*";
