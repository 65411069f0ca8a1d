export { t as planSubject } from "./plan.js";
