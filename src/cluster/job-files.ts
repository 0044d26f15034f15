import { access } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../run/errors.js';
import { defineTask, loadTask } from '../run/task.js';
import { loadPayload, savePayload } from '../store/payload.js';

export interface JobInput {
  module: string;
  name: string;
  input: unknown;
}

/** A mistake in the user's data is an answer, as trying again would not mend it. */
export type JobOutput = { output: unknown } | { mistake: string };

export const inputPath = (folder: string, job: string): string => join(folder, `${job}.input`);
export const outputPath = (folder: string, job: string): string => join(folder, `${job}.output`);

/**
 * A job, as a worker's thread does it, so that the worker's main thread is free to keep its hold on the job. Doing
 * one twice is harmless: it writes the same output again, or none if the run has already taken the first.
 */
async function doJob({ folder, job }: { folder: string; job: string }): Promise<void> {
  process.env.NUGGETS_BACKEND = 'wasm'; // For this thread alone. Native TensorFlow is one per process.
  const { module, name, input } = await loadPayload<JobInput>(inputPath(folder, job)).catch((error) => {
    if (error.code !== 'ENOENT') throw error;
    throw new InputError(`a worker finds no input in ${folder}. Give every machine the same shared folder`);
  });
  let answer: JobOutput;
  try {
    answer = { output: await (await loadTask(module, name)).run(input) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    answer = { mistake: error.message };
  }
  const isAwaited = await access(inputPath(folder, job)).then(
    () => true,
    () => false,
  );
  if (isAwaited) await savePayload(outputPath(folder, job), answer);
}

export const jobTask = defineTask(import.meta.url, 'jobTask', doJob);
