// The build evaluates this file for the MCP server, which so gets the list without loading the host. Export only data.
import { ACTIONS, type ActionInfo, REQUEST_FIELDS } from "@lsphost/host";
import type { Tool } from "@modelcontextprotocol/server";

const QUESTIONS = `Code intelligence from language servers. Prefer it to text search for a symbol's definition, uses, \
callers or type (hover): it follows imports and skips namesakes. Give a target as symbol, with path and line if \
ambiguous, or as path, line and column. A partial or unavailable answer is no proof of absence.`;
const EDITS = `Edit through language servers: all files change or none, and new errors are reported. Prefer rename to \
search and replace. Targets are as in lsp. undo sees only your own edits.`;

const questions = ACTIONS.filter(({ writes }) => !writes);
const edits = ACTIONS.filter(({ writes }) => writes);

/** Every conversation pays for this list, so nothing in it is said twice. */
export const TOOLS: Tool[] = [
  {
    name: "lsp",
    description: describe(QUESTIONS, questions),
    inputSchema: schemaOf(questions, []),
    annotations: { readOnlyHint: true, openWorldHint: false },
  },
  {
    name: "lsp_edit",
    description: describe(EDITS, edits),
    inputSchema: schemaOf(edits, fieldsOf(questions)),
    annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: false },
  },
];

/** An action that takes a target and nothing else is explained by its name. */
function describe(purpose: string, actions: ActionInfo[]): string {
  const explained = actions.filter(({ positional }) => positional.join() !== "<target>");
  return [purpose, ...explained.map(({ name, summary }) => `${name}: ${summary}`)].join("\n");
}

function schemaOf(actions: ActionInfo[], describedElsewhere: ActionInfo["inputs"]): Tool["inputSchema"] {
  // The long way to give a target is listed once. Both tools take it.
  const listed = fieldsOf(actions).filter((field) => field !== "position" || !describedElsewhere.includes(field));
  const fields = listed.map((field) => {
    // The host checks the bounds, and shows the examples after a wrong call.
    const leftOut = [
      "minLength",
      "minimum",
      "examples",
      ...(describedElsewhere.includes(field) ? ["description"] : []),
    ];
    // Some model APIs refuse a field that has choices and no type.
    const schema = { type: "string", ...REQUEST_FIELDS[field] };
    return [field, JSON.parse(JSON.stringify(schema, (key, value) => (leftOut.includes(key) ? undefined : value)))];
  });
  const action = { type: "string", enum: actions.map(({ name }) => name) };
  return { type: "object", required: ["action"], properties: { action, ...Object.fromEntries(fields) } };
}

function fieldsOf(actions: ActionInfo[]): ActionInfo["inputs"] {
  return [...new Set(actions.flatMap(({ inputs }) => inputs)), "limit", "root"];
}
