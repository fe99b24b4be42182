/** Why a key is not let in. The message gives the cure, and holds no part of the key. */
export interface Rejection {
  kind: "malformed" | "unknown" | "expired" | "revoked";
  message: string;
}

const ANOTHER = 'Ask your team\'s admin for another, or make one with "throttle key create".';

export const REJECTIONS: { readonly [Kind in Rejection["kind"]]: Rejection } = {
  malformed: {
    kind: "malformed",
    message: "That is not a Throttle key, or it was not copied whole. One starts with thr_ and has 76 characters.",
  },
  unknown: { kind: "unknown", message: `This server does not know that Throttle key. ${ANOTHER}` },
  expired: { kind: "expired", message: `That Throttle key has expired. ${ANOTHER}` },
  revoked: { kind: "revoked", message: `That Throttle key was revoked. ${ANOTHER}` },
};
