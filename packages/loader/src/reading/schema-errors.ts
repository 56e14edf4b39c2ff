import { didYouMean } from "@lsphost/base";
import type { ErrorObject } from "ajv";
import type { KeyPath, Report } from "./report.js";

const MAX_REPORTS = 50;

/** A generated ajv validator. */
export type Validator = (value: unknown) => boolean;

/** Reports each way in which `value` breaks its schema. Unknown fields are warnings; returns whether it is usable. */
export function checkSchema(validate: Validator, value: unknown, subject: string, report: Report): boolean {
  if (validate(value)) return true;
  const errors = (validate as Validator & { errors: ErrorObject[] }).errors;
  const isUnknownField = (error: ErrorObject): boolean => error.keyword === "additionalProperties";
  const faults = errors.filter((error) => !isUnknownField(error));
  for (const error of faults.slice(0, MAX_REPORTS)) {
    if (error.keyword === "anyOf" || error.keyword === "propertyNames") continue;
    const at = keyPathOf(error);
    const what = at.length > 0 ? `"${at.join(".")}" of ${subject}` : subject[0]?.toUpperCase() + subject.slice(1);
    const schema = error.keyword === "required" ? error.parentSchema?.properties?.[error.params.missingProperty] : null;
    const meaning = (schema ?? error.parentSchema)?.description;
    report("error", at, `${what} ${faultOf(error)}.`, meaning ? `Expected: ${meaning}` : "Correct the value.");
  }
  for (const error of errors.filter(isUnknownField).slice(0, MAX_REPORTS)) {
    const field: string = error.params.additionalProperty;
    const remedy = didYouMean(field, Object.keys(error.parentSchema?.properties ?? {})) ?? "Remove it.";
    report("warning", [...keyPathOf(error), field], `Unknown field "${field}" in ${subject}.`, remedy);
  }
  return faults.length === 0;
}

function faultOf(error: ErrorObject): string {
  if (error.keyword === "required") return `has no "${error.params.missingProperty}"`;
  if (error.keyword === "enum") return `must be one of: ${error.params.allowedValues.join(", ")}`;
  if (error.keyword === "type") return `must be of type ${[error.params.type].flat().join(" or ")}`;
  if (error.keyword === "minimum") return `must be at least ${error.params.limit}`;
  if (error.keyword === "minLength" && error.params.limit === 1) return "must not be empty";
  if (error.keyword === "pattern") return "is not in the allowed form";
  return error.message ?? "is not valid";
}

function keyPathOf(error: ErrorObject): KeyPath {
  return error.instancePath
    .split("/")
    .slice(1)
    .map((key) => (/^\d+$/.test(key) ? Number(key) : key.replaceAll("~1", "/").replaceAll("~0", "~")));
}
