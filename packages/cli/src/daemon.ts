// The daemon's entry. Its one argument says which workspace to serve, and at what address.
import { loadProgram } from "./programs.js";

void loadProgram("main").runDaemon(JSON.parse(process.argv[2] ?? ""));
