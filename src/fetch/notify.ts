/** Calls one of the caller's callbacks. One that throws or rejects must not fail a check. */
export function notify<Value>(
  listener: (value: Value) => unknown,
  value: Value,
  onError?: (error: unknown) => unknown,
): void {
  new Promise((resolve) => {
    resolve(listener(value));
  }).catch((error: unknown) => {
    if (onError) notify(onError, error);
  });
}
