/** The input cannot be made into a workload. The message has the cause and the cure, and the caller knows the path. */
export class WorkloadError extends Error {
  override name = "WorkloadError";
}
