import { startKernel } from '../dist/jupyter/kernel.js';

await startKernel(process.argv[2]);
