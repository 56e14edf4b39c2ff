import { REQUEST_FIELDS, type Request } from "@lsphost/host";
import { Argument, InvalidArgumentError, Option } from "commander";

/** The flag for a request field, made from its schema. */
export function optionFor(field: keyof Request): Option {
  const { type, description, enum: choices } = REQUEST_FIELDS[field];
  const flag = `--${field.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
  if (type === "boolean") return new Option(flag, description);
  if (type === "object") return new Option(`${flag} <json>`, `${description} (- reads standard input)`);
  if (choices) return new Option(`${flag} <level>`, description).choices(choices);
  if (type !== "integer") return new Option(`${flag} <text>`, description);
  return new Option(`${flag} <number>`, description).argParser(wholeNumber);
}

/** An input taken by position, such as `[id]`. */
export function argumentFor(notation: string): Argument {
  const argument = new Argument(notation);
  const isNumber = REQUEST_FIELDS[argument.name() as keyof Request]?.type === "integer";
  return isNumber ? argument.argParser(wholeNumber) : argument;
}

export function wholeNumber(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, from 1.");
}
