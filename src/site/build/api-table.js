// The translator cannot read TypeScript, so it knows Flash's API from a table of the declarations in
// src/runtime/globals. Run this file after changing them: a test fails while the table is behind.
const { readFileSync, readdirSync, writeFileSync } = require('node:fs');
const path = require('node:path');
const ts = require('typescript');

const DECLARATIONS = path.join(__dirname, '../../runtime/globals');
const TABLE = path.join(__dirname, '../../translator/analysis/flash-api.json');

function apiTable() {
  const statements = readdirSync(DECLARATIONS).flatMap((name) => {
    const text = readFileSync(path.join(DECLARATIONS, name), 'utf8');
    return [...ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true).statements];
  });
  const unions = statements.filter((one) => one.type && ts.isUnionTypeNode(one.type));
  const aliases = new Map(unions.map(({ name, type }) => [name.text, type]));

  function typeOf(node) {
    if (ts.isUnionTypeNode(node)) return node.types.map(typeOf).join('|');
    if (ts.isConditionalTypeNode(node)) return 'Value';
    const name = node.getText().replace(/^\w+\./, '');
    return aliases.has(name) ? typeOf(aliases.get(name)) : name.replace('NoInfer<Clip>', 'AnyClip');
  }
  function describe(node) {
    const signature = ts.isFunctionTypeNode(node.type ?? node) ? node.type : node;
    const isMethod =
      signature.parameters && !ts.isAccessor(node) && !ts.isIndexSignatureDeclaration(node);
    const parameter = ({ dotDotDotToken, questionToken, type }) =>
      dotDotDotToken ? `...${typeOf(type.elementType)}` : typeOf(type) + (questionToken ? '?' : '');
    const since = ts.getJSDocTags(node).find(({ tagName }) => tagName.text === 'since');
    const isReadOnly = node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ReadonlyKeyword);
    if (ts.isSetAccessor(node)) return { accepts: typeOf(node.parameters[0].type) };
    return {
      type: typeOf(signature.type),
      ...(isMethod && { parameters: signature.parameters.map(parameter) }),
      ...(node.typeParameters && { isGeneric: true }),
      ...(node.questionToken && { isOptional: true }),
      ...(isReadOnly && { isReadOnly }),
      ...(since && { since: Number(since.comment) }),
    };
  }
  function keyOf(member) {
    if (ts.isConstructSignatureDeclaration(member)) return 'new()';
    return ts.isIndexSignatureDeclaration(member) ? '[]' : (member.name?.text ?? '()');
  }

  const table = { _global: { bases: [], members: {} } };
  for (const { name, heritageClauses, members } of statements.filter(ts.isInterfaceDeclaration)) {
    const bases = heritageClauses?.[0].types.map((base) => base.getText()) ?? [];
    const described = {};
    for (const member of members)
      described[keyOf(member)] = { ...described[keyOf(member)], ...describe(member) };
    table[name.text] = { bases, members: described };
  }
  for (const { declarationList } of statements.filter(ts.isVariableStatement)) {
    const [declaration] = declarationList.declarations;
    table._global.members[declaration.name.text] = describe(declaration);
  }
  return table;
}

if (require.main === module) {
  const entry = ([name, value]) => `${JSON.stringify(name)}: ${JSON.stringify(value)}`;
  const blocks = Object.entries(apiTable()).map(([name, { bases, members }]) => {
    const lines = Object.entries(members).map((member) => `\n    ${entry(member)}`);
    return `  "${name}": { ${entry(['bases', bases])}, "members": {${lines.join(',')}\n  } }`;
  });
  writeFileSync(TABLE, `{\n${blocks.join(',\n')}\n}\n`);
}

module.exports = { apiTable };
