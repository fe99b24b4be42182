import { buildProgram } from "./program/program.ts";

void buildProgram().parseAsync();
