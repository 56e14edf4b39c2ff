#!/usr/bin/env node
// Node compiles the file that it starts with afresh each time, so this one only loads the next.
import { loadBundle } from "./bundles.js";

void loadBundle("dispatch").dispatch(process.argv.slice(2));
