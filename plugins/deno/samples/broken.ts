import { double } from "./clean.ts";

double(Deno.args); // expect-error
