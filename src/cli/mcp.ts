import type { Command } from './command.js';
import { CONFIG_FLAG, STATE_FLAG } from './flags.js';

export const mcp: Command = {
  name: 'mcp',
  summary: 'Serve plans, runs and the ledger to a coding agent, over standard input and output.',
  flags: { ...STATE_FLAG, ...CONFIG_FLAG },
  examples: [['alibi mcp', 'The command to give to a client of the Model Context Protocol']],
  async run(options) {
    (await import('../mcp/server.js')).serve(options);
    return 0;
  },
};
