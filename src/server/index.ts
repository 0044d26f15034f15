export { servePhrases, type PhraseServer, type ServeOptions } from './serve.js';
