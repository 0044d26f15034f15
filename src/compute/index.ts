export { loadTensors, type Tensors } from './tensors.js';
