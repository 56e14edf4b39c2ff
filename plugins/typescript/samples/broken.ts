import { double } from "./clean";

double("two"); // expect-error
