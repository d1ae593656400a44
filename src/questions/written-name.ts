/** A name as a question must have it: in quotes if it has a comma, a bracket or a quote. */
export function asWritten(name: string): string {
  return /[,()"*]/.test(name) ? (name.includes('"') ? `'${name}'` : `"${name}"`) : name;
}
