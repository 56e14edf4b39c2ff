export const MASK = "***";

/** A function that hides each of `secrets`, as written and as JSON, JSON within JSON and URLs spell it. */
export function masker(secrets: string[]): (text: string) => string {
  const escaped = (text: string): string => JSON.stringify(text).slice(1, -1);
  // A log takes stderr line by line. Very short lines would garble it.
  const linesOf = (text: string): string[] => text.split(/\r?\n/).filter((line) => line.length >= 6);
  const forms = secrets
    .filter(Boolean)
    .flatMap((secret) => [
      secret,
      escaped(secret),
      escaped(escaped(secret)),
      encodeURIComponent(secret),
      ...linesOf(secret),
    ])
    .sort((a, b) => b.length - a.length);
  return (text) => forms.reduce((masked, form) => masked.replaceAll(form, MASK), text);
}

/** Hides the password or token of each address in `text`. */
export function withoutLogin(text: string): string {
  return text
    .replace(/(?<=https?:\/\/)[^\s/]+@|(?<=:\/\/|^)[^\s/:]{0,200}:(?!\/\/)\S{0,2000}@/gi, `${MASK}@`)
    .replace(/(?<=[?&][\w-]{0,50}(?:token|key|secret|password|auth|sig|signature)=)[^\s&]+/gi, MASK);
}
