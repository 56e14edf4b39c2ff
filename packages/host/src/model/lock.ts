/** Lets any number of shared holders in, or one exclusive holder, in order of arrival. */
export class Lock {
  /** Settles when the latest exclusive holder has left. */
  private gate: Promise<unknown> = Promise.resolve();
  private readonly sharers = new Set<Promise<unknown>>();

  shared<T>(work: () => Promise<T>): Promise<T> {
    const result = this.gate.then(work);
    const leave = (): boolean => this.sharers.delete(result);
    this.sharers.add(result);
    result.then(leave, leave);
    return result;
  }

  exclusive<T>(work: () => Promise<T>): Promise<T> {
    const result = Promise.allSettled([this.gate, ...this.sharers]).then(work);
    const nothing = (): void => {};
    this.gate = result.then(nothing, nothing);
    return result;
  }
}
