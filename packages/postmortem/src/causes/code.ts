import type { Recogniser } from '../diagnosis.ts';

export const fastMcpUnderVersion2: Recogniser = ({ output }) =>
  /No module named 'mcp\.server\.fastmcp|cannot import name 'FastMCP' from 'mcp/.test(output)
    ? {
        id: 'fastmcp-renamed',
        cause: 'The server imports FastMCP, but the installed mcp package is 2.x, where that class is named MCPServer.',
        fix: 'Write "from mcp.server import MCPServer" and use MCPServer in place of FastMCP, or install "mcp<2".',
      }
    : undefined;

export const mcpServerUnderVersion1: Recogniser = ({ output }) =>
  /cannot import name 'MCPServer' from 'mcp|No module named 'mcp\.server\.mcpserver/.test(output)
    ? {
        id: 'mcp-too-old',
        cause: 'The server imports MCPServer, but the installed mcp package is 1.x, which has only FastMCP.',
        fix: 'Install "mcp>=2".',
      }
    : undefined;

export const missingPythonModule: Recogniser = ({ output, start }) => {
  const name = /No module named '?([\w.]+)/.exec(output)?.[1];
  if (!name) return undefined;
  return {
    id: 'missing-python-module',
    cause: `Python can't import ${name}: it is not installed where ${start.process?.executable ?? 'this command'} looks.`,
    fix: `Install the package that provides ${name.replace(/\..*/, '')} there, or start the server with its own environment's Python, as in "uv run server.py" or ".venv/bin/python server.py".`,
  };
};

export const missingNodeModule: Recogniser = ({ output }) => {
  const name = /Cannot find (?:module|package) '([^']+)'/.exec(output)?.[1];
  if (!name) return undefined;
  const isFile = /^(?:[./\\]|[A-Za-z]:|file:)/.test(name);
  const fix = isFile
    ? 'Check the path in the import. An ES module must name the file with its extension, and a compiled one must be built first.'
    : `Run "npm install ${/^(?:@[^/]+\/)?[^/]+/.exec(name)?.[0]}" in the server's folder.`;
  return { id: 'missing-node-module', cause: `Node can't find ${name}.`, fix };
};

export const pythonException: Recogniser = ({ stderr, output }) => {
  const error = stderr
    .findLast((line) => /^[\s|]*(?:[\w.]+(?:Error|Exception)|SystemExit)\b/.test(line))
    ?.replace(/^[\s|]*/, '');
  const frames = [...output.matchAll(/File "([^"]+)", line (\d+)/g)];
  const [, file, line] =
    frames.findLast(([, path]) => !/site-packages|[\\/]lib[\\/]python|^</i.test(path ?? '')) ?? frames.at(-1) ?? [];
  return error && file
    ? { id: 'exception', cause: `The server raised ${error}`, fix: `Look at ${file}, line ${line}.` }
    : undefined;
};

export const nodeException: Recogniser = ({ stderr, output }) => {
  const error = stderr.findLast((line) => /^\w*Error\b/.test(line));
  const places = [...output.matchAll(/^(?:\s+at .*?\(?)?(?:file:\/\/)?((?:\/|[A-Z]:\\)[^:\n]+):(\d+)(?::\d+\)?)?$/gm)];
  const [, file, line] = places.find(([, path]) => !path?.includes('node_modules')) ?? places[0] ?? [];
  return error && file
    ? { id: 'exception', cause: `The server threw ${error}`, fix: `Look at ${file}, line ${line}.` }
    : undefined;
};
