export { t as unpack } from "./zip.js";
