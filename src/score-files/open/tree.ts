import { parseAllDocuments } from 'yaml';
import { refuse } from '../../common/refusal.ts';

/** JSON or YAML, with every value as text. */
export type Tree = string | Tree[] | Branch;
export type Branch = { [key: string]: Tree };

const MAX_DEPTH = 32;
const MAX_CHARACTERS = 2 ** 20;
/** The YAML library needs some 500 bytes of memory for each character. */
const MAX_YAML_LENGTH = 2 ** 17;
const YAML_OPTIONS = { schema: 'failsafe', merge: true, prettyErrors: false, logLevel: 'error' } as const;

/** A bare list of balls is left to be read as text, since it may be several bowlers'. */
const JSON_START = /^\s*(?:\{|\[\s*(?:[[{]|"[^"]{11}))/;
/** `Ann: X 7/` is better read as text, so it takes a list or an anchor, a record, two levels, known fields. */
const YAML_SIGNS = [
  /: *\n *- +(?:[^:\n]+|-.*)$|: &\w|^- - .+\n {2}- /m,
  /^ *- +[^\n:]+:.*\n +[^\s-][^\n:]*:/m,
  /^( *)\w[^\n:]*: *\n\1 +\w[^\n:]*: *\n/m,
  /^(?:(?:name|player|bowler): +\p{L}| +(?:frames|rolls|throws|balls|game ?\d+):)/imu,
];
/** No plain text has this, so a text with it that is no YAML is damaged. */
const FIELD = /^ +(?:frames|rolls|throws):/m;

/** The values on one or more lines of JSON. */
function fromJson(texts: string[]): unknown[] | undefined {
  try {
    return texts.map((text) => JSON.parse(text));
  } catch {
    return undefined;
  }
}

function fromYaml(text: string): unknown[] | undefined {
  if (text.length > MAX_YAML_LENGTH) refuse('score-file.tree-too-large');
  // Every stray character makes an error, and their stack traces would fill the memory.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    const documents = parseAllDocuments(text, YAML_OPTIONS);
    if (documents.some(({ errors }) => errors.length > 0)) return undefined;
    return documents.map((document) => document.toJS({ maxAliasCount: 1000 }));
  } catch {
    refuse('score-file.tree-too-large');
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** The tree in a text, if it is JSON or YAML. YAML also takes the loose JSON that people write by hand. */
export function treeOf(saved: string): Tree | undefined {
  const text = saved
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/^(?:```|[ \t]*\/\/).*/gm, '')
    .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length));
  const values = JSON_START.test(text)
    ? (fromJson([text]) ?? fromJson(text.match(/\S.*/g) ?? []) ?? fromYaml(text) ?? refuse('score-file.bad-tree'))
    : YAML_SIGNS.some((sign) => sign.test(text.slice(0, 4096))) && fromYaml(text);
  if (!values && FIELD.test(text)) refuse('score-file.bad-tree');
  let characters = 0;
  // An alias counts each time that it is used, and no value is written in fewer than two characters.
  function bounded(value: unknown, depth: number): Tree {
    characters += Math.max(2, typeof value === 'string' ? value.length : 0);
    if (depth > MAX_DEPTH || characters > MAX_CHARACTERS) refuse('score-file.tree-too-large');
    if (Array.isArray(value)) return value.map((item) => bounded(item, depth + 1));
    if (typeof value !== 'object' || !value) return String(value ?? '');
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, bounded(item, depth + 1)]));
  }
  return values ? bounded(values.length === 1 ? values[0] : values, 0) : undefined;
}
