import * as z from "zod";
import { afterSchema, limitSchema, lineOf, nameSchema } from "../fields.ts";
import { operation } from "../operation.ts";
import { limitFields } from "./limits.ts";
import { listRequests, showRequest } from "./read-requests.ts";
import { REQUEST_STATES, requestDocument } from "./request-rows.ts";
import { approveRequest, fileRequest, rejectRequest } from "./requests.ts";

const NUMBER = 'must be the number of a request, as "throttle policy list" shows it';
const id = z.coerce.number<number | string>(NUMBER).int(NUMBER).min(1, NUMBER);
const decision = z.strictObject({ id, note: lineOf(500).optional() });

export const POLICY_OPERATIONS = [
  operation({
    name: "policy.request",
    method: "POST",
    path: "/policy/requests",
    summary: "Ask for a change to a limit",
    input: z.strictObject({ team: nameSchema.optional(), ...limitFields, reason: lineOf(500).optional() }),
    output: requestDocument,
    run: fileRequest,
  }),
  operation({
    name: "policy.list",
    method: "GET",
    path: "/policy/requests",
    summary: "List requests and receipts, newest first",
    input: z.strictObject({
      team: nameSchema.optional(),
      state: z.enum(REQUEST_STATES, "must be pending, approved or rejected").optional(),
      limit: limitSchema,
      after: afterSchema.optional(),
    }),
    output: z.object({ requests: z.array(requestDocument), next: z.string().nullable() }),
    run: listRequests,
  }),
  operation({
    name: "policy.show",
    method: "GET",
    path: "/policy/requests/{id}",
    summary: "Show a request, or its receipt",
    input: z.strictObject({ id }),
    output: requestDocument,
    run: showRequest,
  }),
  operation({
    name: "policy.approve",
    method: "POST",
    path: "/policy/requests/{id}/approve",
    summary: "Approve a request and apply it. Only an owner or admin can loosen",
    input: decision,
    output: requestDocument,
    run: approveRequest,
  }),
  operation({
    name: "policy.reject",
    method: "POST",
    path: "/policy/requests/{id}/reject",
    summary: "Reject a request, or withdraw your own",
    input: decision,
    output: requestDocument,
    run: rejectRequest,
  }),
] as const;
