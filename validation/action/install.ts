// Gets actionlint and ShellCheck: npm run actionlint:install
import { installLinters } from "./linters.ts";

installLinters();
