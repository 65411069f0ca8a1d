// Each command imports its use case only when it runs.
import { backtest } from './backtest.js';
import { board } from './board.js';
import { calibrate } from './calibrate.js';
import { doctor } from './doctor.js';
import { explain } from './explain.js';
import { init } from './init.js';
import { LEDGER_COMMANDS } from './ledger.js';
import { mcp } from './mcp.js';
import { plan } from './plan.js';
import { run } from './run.js';
import { status } from './status.js';
import { trace } from './trace.js';
import { verify } from './verify.js';

/** In the order of the help. */
export const COMMANDS = [
  plan,
  explain,
  run,
  trace,
  status,
  board,
  backtest,
  doctor,
  calibrate,
  verify,
  init,
  mcp,
  ...LEDGER_COMMANDS,
];
