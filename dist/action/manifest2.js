export { r as readProject } from "./manifest.js";
