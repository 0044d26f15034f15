export { InputError } from './errors.js';
export type { Progress } from './progress.js';
export type { RunOptions } from './run.js';
export type { TaskRunner, Task } from './task.js';
