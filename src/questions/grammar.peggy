// The language of questions. `build/embed.ts` turns it into a parser, and `syntax.ts` describes what that returns.

{{
  const joined = (first, rest) => rest.reduce((left, [sign, right]) => ({ is: 'joined', ...sign, left, right }), first);
}}

Question = _ @Either _

Either = first:Both rest:(_ @Or _ @Both)* { return joined(first, rest); }
Both = first:Negation rest:(_ @And _ @Negation)* { return joined(first, rest); }
Negation
  = Not _ of:Negation { return { is: 'not', at: offset(), of }; }
  / Comparison
Comparison = first:Sum rest:(_ @Relation _ @Sum)* { return joined(first, rest); }
Sum = first:Signed rest:(_ @Sign _ @Signed)* { return joined(first, rest); }
Signed
  = sign:Minus _ right:Signed { return joined({ is: 'number', at: offset(), value: 0 }, [[sign, right]]); }
  / Number
  / Term
  / "(" _ @Either _ ")"

Term = word:Word _ "(" _ names:Name|.., _ "," _| _ ")" { return { is: 'term', at: offset(), word, names, end: range().end - 1 }; }
Word "a term such as wins(Brazil)" = $([a-z_]i [a-z0-9_]i*)
Number "a number" = [0-9]+ ("." [0-9]+)? { return { is: 'number', at: offset(), value: Number(text()) }; }

Name "a name"
  = name:Quoted &(_ [,)]) { return { at: offset(), text: name, quoted: true }; }
  / [^,()]+ { return { at: offset(), text: text().trim(), quoted: false }; }
Quoted
  = '"' parts:([^"] / '""' { return '"'; })* '"' { return parts.join(''); }
  / "'" @$(!("'" _ [,)]) .)* "'"
  / "“" @$[^”]* "”"
  / "‘" @$(!("’" _ [,)]) .)* "’"

Or '"or"' = "or"i !Letter { return { at: offset(), by: 'or' }; }
And '"and"' = "and"i !Letter { return { at: offset(), by: 'and' }; }
Not '"not"' = "not"i !Letter
Letter = [a-z0-9_]i
Sign '"+", "-"' = Minus / "+" { return { at: offset(), by: '+' }; }
Minus '"-"' = [-−–] { return { at: offset(), by: '-' }; }
Relation "a comparison" = by:RelationSign { return { at: offset(), by }; }
RelationSign
  = ("<=" / "≤") { return '<='; }
  / (">=" / "≥") { return '>='; }
  / ("!=" / "<>" / "≠") { return '!='; }
  / ("==" / "=") { return '='; }
  / [<>]

_ "a space" = [ \t\r\n\u00a0]*
