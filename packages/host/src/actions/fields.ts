import schema from "../../../../schemas/request.schema.json";
import type { Request } from "../model/types.js";

export interface FieldSchema {
  type?: string;
  description?: string;
  enum?: string[];
  examples?: unknown[];
}

/** The JSON Schema of each request field, from which flags and tool inputs are made. */
export const REQUEST_FIELDS: Record<keyof Request, FieldSchema> = schema.properties;
