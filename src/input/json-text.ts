/** JSON as people edit it, without its comments and trailing commas. Every line keeps its number. */
export function plainJson(text: string): string {
  // Each pattern matches strings too, so as to pass over them. An unclosed string or comment runs to its end.
  return text
    .replace(/"(?:[^"\\\n]+|\\.)*"?|\/\/.*|\/\*[^]*?(?:\*\/|$)/g, (part) =>
      part[0] === '"' ? part : part.replace(/.+/g, ''),
    )
    .replace(/"(?:[^"\\\n]+|\\.)*"?|,(?=\s*[\]}])/g, (part) => (part === ',' ? '' : part));
}

/** Whether a text opens as JSON does, after any comments. */
export function looksLikeJson(text: string): boolean {
  return /^\s*(?:\/[/*]|\{\s*["}/]|\[\s*[{[\]/])/.test(text);
}
