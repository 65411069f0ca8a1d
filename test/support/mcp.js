import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished } from 'vitest';
import { CLI } from './cli.js';

/** The SDK's own client on a server of the built command line. It checks each answer against its tool's schema. */
export async function connect(cwd, { env, command = [process.execPath, CLI], options } = {}) {
  const [program, ...args] = command;
  const transport = new StdioClientTransport({ command: program, args: [...args, 'mcp'], cwd, env, stderr: 'pipe' });
  const client = new Client({ name: 'test', version: '1.0.0' }, options);
  await client.connect(transport);
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  const send = (name, input = {}, more = {}) => client.callTool({ name, arguments: input }, more);
  return {
    client,
    transport,
    tools,
    send,
    call: async (...given) => {
      const { isError, content, structuredContent } = await send(...given);
      if (isError) throw new Error(content[0].text);
      expect(JSON.parse(content[0].text)).toEqual(structuredContent);
      return structuredContent;
    },
  };
}
