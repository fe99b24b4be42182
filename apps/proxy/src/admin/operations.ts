import { type AccessServices, OPERATIONS, type Operation } from "@throttle/access";

/** What the operations run on. */
export type Services = AccessServices;

/** Every operation. The routes, their description and the commands are made from this list. */
export const ALL_OPERATIONS = [...OPERATIONS] as const satisfies readonly Operation<Services>[];
