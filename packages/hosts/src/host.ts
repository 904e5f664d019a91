import type { JsonObject } from '@mcp-inspector/json';
import type { TransportName } from '@mcp-inspector/target';
import type { Definition, HostId, Input, Machine, Scope } from './entry.ts';
import type { Fields } from './fields.ts';
import type { Field, Launch, UrlLaunch } from './launch.ts';
import type { Form, Template } from './template.ts';

/** A place where a host keeps servers. */
export interface Location {
  scope: Scope;
  /** Path segments. One that ends in `*` stands for every folder that starts that way. */
  path: string[];
  /** The keys that lead to the server map, if they are not just the host's `rootKey`. */
  keys?: string[];
  /** The file is mostly other settings, so another host's key in it is no mistake. */
  shared?: boolean;
  /** People put servers here, but the host never looks. The text says where they belong. */
  ignored?: string;
  /** If it exists, the host reads nothing else. */
  exclusive?: boolean;
}

export type Written = Record<string, unknown>;

export interface Install {
  name: string;
  entry: Written;
  launch: Launch<string>;
  inputs: Input[];
}

/** All that sets one host apart. What is optional has a default that most hosts share. */
export interface Host {
  id: HostId;
  title: string;
  docs: string;
  syntax: 'json' | 'jsonc' | 'toml';
  rootKey: string;
  /** Strongest first within a scope. */
  locations(machine: Machine, project: string): Location[];
  /** Where a new entry goes, in words. */
  destination: string;
  /** Recognises the host's file outside its usual place, by its path with forward slashes. */
  fileName?: RegExp;
  /** Recognises an entry that only this host would write. */
  recognises?(entry: JsonObject): boolean;

  /** The transports it speaks, each with the `type` values that it accepts. We write the first; '' is no `type`. */
  types: Partial<Record<TransportName, string[]>>;
  /** What a `url` without a `type` means. `either` is Streamable HTTP first and HTTP+SSE second. */
  bareUrl: 'either' | 'http' | 'sse' | 'error';
  urlKey?: string;
  /** Which of these optional fields it honours. */
  honours?: ('cwd' | 'envFile' | 'headersHelper')[];
  timeout?: { key: string; unitMs: number };
  names?: { pattern: RegExp; rule: string; reserved?: string[] };

  forms: Form[];
  /** More forms, which hold only in `env` and only on Windows. */
  windowsEnvForms?: Form[];
  /** Where an unset variable becomes empty. Elsewhere its reference stays as text. */
  emptiesUnset?(field: Field): boolean;
  /** Variables that it never puts into a remote server's URL or headers. */
  blanks?: string[];

  /** The only variables of its own that it gives a server. Without this, it gives all but those that it `withholds`. */
  passes?(platform: string): string[];
  withholds?: RegExp;
  /** A variable that tells the server the project's folder. */
  projectVariable?: string;
  /** A desktop app with no project: it starts servers in the root folder, and without the shell's PATH. */
  detached?: boolean;

  /** Rewrites the host's older or nested shapes into the flat one. */
  flatten?(entry: JsonObject): JsonObject;
  /** Adds what the host's own fields say to what the common ones did. */
  read?(fields: Fields, definition: Definition): void;
  readOAuth?(fields: Fields): UrlLaunch<string>['oauth'];
  /** The names that the file turns off, outside their entries. */
  disabledNames?(document: JsonObject, project: string): unknown[];

  /** Takes over references that the host has dedicated fields for. It returns those fields, and the rest. */
  extractReferences?(launch: Launch<Template>): { fields: Written; rest: Launch<Template> };
  /** Adds the host's own fields to the common ones. */
  write?(entry: Written, launch: Launch<string>, definition: Definition): Written;
  /** The words of the command that adds the entry, if there is one that can express it. */
  addCommand?(install: Install): string[] | undefined;
  installLink?(install: Install): string;
}
