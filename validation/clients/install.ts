// Installs the Python clients that the tests here use: npm run clients:install
import { installPythonPackages } from "./python-packages.ts";

try {
  installPythonPackages();
} catch (error) {
  console.error(`error: ${(error as Error).message}\nIt needs Python 3.10 or later, with its venv module.`);
  process.exitCode = 1;
}
