export * from '../path-text.js';
