import { survey } from './survey.js';

export const provider = { survey };
