import { parseAllDocuments } from 'yaml';
import { refuseFile } from '../sentences.ts';

/** JSON or YAML, with every value as text. */
export type Tree = string | Tree[] | Branch;
export type Branch = { [key: string]: Tree };

const MAX_DEPTH = 32;
const MAX_NODES = 500_000;
/** The YAML library needs some 500 bytes of memory for each character. */
const MAX_YAML_LENGTH = 2 ** 17;
const YAML_OPTIONS = { schema: 'failsafe', merge: true, prettyErrors: false, logLevel: 'error' } as const;

/** A bare list of balls is left to be read as text, since it may be several bowlers'. */
const JSON_START = /^\s*(?:\{|\[\s*(?:[[{]|"[^"]{11}))/;
/** `Ann: X 7/` is better read as text, so it takes a list or an anchor, a record, two levels, known fields. */
const YAML_SIGNS = [
  /: *\r?\n *- +(?:[^:\n]+|-.*)$|: &\w/m,
  /^ *- +[^\n:]+:.*\r?\n +[^\s-][^\n:]*:/m,
  /^( *)\w[^\n:]*: *\r?\n\1 +\w[^\n:]*: *\r?\n/m,
  /^(?:(?:name|player|bowler): +\p{L}| +(?:frames|rolls|throws|balls|game ?\d+):)/imu,
];

/** The values on one or more lines of JSON. */
function fromJson(texts: string[]): unknown[] | undefined {
  try {
    return texts.map((text) => JSON.parse(text));
  } catch {
    return undefined;
  }
}

function fromYaml(text: string): unknown[] | undefined {
  if (text.length > MAX_YAML_LENGTH) refuseFile('tree-too-large');
  const documents = parseAllDocuments(text, YAML_OPTIONS);
  if (documents.some(({ errors }) => errors.length > 0)) return undefined;
  try {
    return documents.map((document) => document.toJS({ maxAliasCount: 1000 }));
  } catch {
    refuseFile('tree-too-large');
  }
}

/** The tree in a text, if it is JSON or YAML. YAML also takes the loose JSON that people write by hand. */
export function treeOf(text: string): Tree | undefined {
  const values = JSON_START.test(text)
    ? (fromJson([text]) ?? fromJson(text.trim().split(/\s*\n/)) ?? fromYaml(text) ?? refuseFile('bad-tree'))
    : YAML_SIGNS.some((sign) => sign.test(text.slice(0, 4096))) && fromYaml(text);
  let nodes = 0;
  // An alias counts each time that it is used.
  function bounded(value: unknown, depth: number): Tree {
    if (depth > MAX_DEPTH || ++nodes > MAX_NODES) refuseFile('tree-too-large');
    if (Array.isArray(value)) return value.map((item) => bounded(item, depth + 1));
    if (typeof value !== 'object' || !value) return String(value ?? '');
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, bounded(item, depth + 1)]));
  }
  return values ? bounded(values.length === 1 ? values[0] : values, 0) : undefined;
}
