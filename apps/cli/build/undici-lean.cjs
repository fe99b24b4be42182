// The bundle takes undici's connection classes from here. Its index also loads fetch, WebSocket, caching and mocks,
// which no command uses and which slow the start.
const Dispatcher = require("undici/lib/dispatcher/dispatcher.js");

Dispatcher.prototype.request = require("undici/lib/api/api-request.js");
exports.Client = require("undici/lib/dispatcher/client.js");
exports.Pool = require("undici/lib/dispatcher/pool.js");
exports.buildConnector = require("undici/lib/core/connect.js");
exports.Agent = require("undici/lib/dispatcher/agent.js");
