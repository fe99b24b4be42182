/** Gives up on other people's code after a time, so that it cannot hold up a caller or a shutdown. */
export function within<Value>(ms: number, work: () => Value | Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`It took over ${ms} ms.`)), ms);
    (async () => work())()
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
