export { type Breakeven, breakevenOf, type Contest, type Question } from "./breakeven.ts";
export { type Mix, mixOfServer, monthlyTokensOf, typedMix } from "./mix.ts";
export { type OwnServer, serverOfCheck, serverOfFigure, serverOfPrice } from "./own-server.ts";
