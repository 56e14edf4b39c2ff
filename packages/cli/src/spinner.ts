// A program of its own, so that a call with no terminal does not load it.
import yoctoSpinner, { type Spinner } from "yocto-spinner";

export function createSpinner(): Spinner {
  return yoctoSpinner({ handleSignals: false });
}
