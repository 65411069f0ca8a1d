export { t as openLocalLedger } from "./open-ledger2.js";
