// The action reaches git only through here.
export { setHost } from '../../git/host.js';
