// Neither the translator nor late-bound access can read TypeScript, so they know the classes of
// src/runtime/flash from tables of their annotations. Run this file after changing one: a test fails
// while the tables are behind.
const { existsSync, readFileSync, readdirSync, writeFileSync } = require('node:fs');
const path = require('node:path');
const ts = require('typescript');

const FOLDER = path.join(__dirname, '../../runtime/flash');
const TABLES = path.join(FOLDER, 'api.ts');
const SIMPLE = {
  ...{ number: 'Number', string: 'String', boolean: 'Boolean', void: 'void', never: 'void' },
  ...{ int: 'int', uint: 'uint', ScriptObject: 'Object', ScriptFunction: 'Function' },
  ...{ Class: 'Class', Array: 'Array' },
};
/** These are for the code that the translator writes, and have no name in ActionScript. */
const HELPERS =
  /^(VALUE_CLASSES|filterXml|requiredAttribute|escapeXml\w+|setDefaultXmlNamespace|vectorOf|newVector|toVector)$/;

const has = (node, kind) => node.modifiers?.some((one) => one.kind === ts.SyntaxKind[kind]);
const tagOf = (node, name) => {
  const tag = ts.getJSDocTags(node).find(({ tagName }) => tagName.text === name);
  return tag && (ts.getTextOfJSDocComment(tag.comment) ?? '').replace(/\s+/g, ' ');
};
const isTagged = (node, name) => tagOf(node, name) !== undefined;
const scriptName = (name) =>
  name.replace(/(?<=.)Class$/, '').replace(/^(Int|Uint)$/, (it) => it.toLowerCase());

function readSources() {
  const files = readdirSync(FOLDER, { recursive: true }).filter((name) =>
    /[\\/].*\.ts$/.test(name),
  );
  return files.sort().map((name) => {
    const text = readFileSync(path.join(FOLDER, name), 'utf8');
    const [folder] = name.split(path.sep);
    const { statements } = ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true);
    const home = /^(language|top-level)$/.test(folder) ? '' : `flash.${folder}`;
    return { name, text, folder, statements, home };
  });
}

/** The values that a folder's index.ts exports. */
function exportsOf(file, sources) {
  const source = sources.find(({ name }) => name === file);
  return (source?.statements ?? []).flatMap((node) => {
    if (ts.isExportDeclaration(node)) {
      if (node.exportClause) return node.exportClause.elements.map(({ name }) => name.text);
      const target = path.join(path.dirname(file), node.moduleSpecifier.text);
      const isFile = existsSync(path.join(FOLDER, `${target}.ts`));
      return exportsOf(isFile ? `${target}.ts` : path.join(target, 'index.ts'), sources);
    }
    if (!has(node, 'ExportKeyword')) return [];
    return (node.declarationList?.declarations ?? [node]).map(({ name }) => name.text);
  });
}

function flashApi() {
  const sources = readSources();
  const all = sources.flatMap((source) => source.statements.map((node) => ({ node, source })));
  const isDefined = ({ node, source }) =>
    (ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node)) &&
    new RegExp(`\\bapi\\.${node.name.text}\\b`).test(source.text);
  const defined = new Map(all.filter(isDefined).map((one) => [one.node.name.text, one]));
  const byName = (test) =>
    new Map(all.filter(({ node }) => test(node)).map(({ node }) => [node.name.text, node]));
  const aliases = byName(ts.isTypeAliasDeclaration);
  const classes = byName(ts.isClassDeclaration);

  function typeOf(node, initializer) {
    if (!node) return typeOfLiteral(initializer);
    if (ts.isParenthesizedTypeNode(node) || ts.isTypeOperatorNode(node)) return typeOf(node.type);
    if (ts.isArrayTypeNode(node) || ts.isTupleTypeNode(node)) return 'Array';
    if (ts.isFunctionTypeNode(node)) return 'Function';
    if (ts.isTypePredicateNode(node)) return 'Boolean';
    if (ts.isLiteralTypeNode(node)) return typeOfLiteral(node.literal);
    if (ts.isThisTypeNode(node))
      return typeNamed(ts.findAncestor(node, ts.isClassDeclaration).name.text, node);
    if (ts.isUnionTypeNode(node)) {
      const present = node.types.filter((one) => one.getText() !== 'null');
      const [type, ...others] = new Set(present.map((one) => typeOf(one)));
      if (others.length > 0 || type === '*') return '*';
      return present.length < node.types.length && type !== 'Object' ? `${type}|null` : type;
    }
    return typeNamed(node.typeName?.getText() ?? node.getText(), node);
  }
  function typeNamed(name, node) {
    if (Object.hasOwn(SIMPLE, name)) return SIMPLE[name];
    if (name === 'Vector')
      return `Vector.<${node.typeArguments ? typeOf(node.typeArguments[0]) : 'T'}>`;
    if (defined.has(name)) return name;
    const declares = (one) => one.typeParameters?.find((parameter) => parameter.name.text === name);
    const generic = ts.findAncestor(node, (one) => !!declares(one));
    if (generic?.name?.text === 'Vector') return 'T';
    const meant = generic
      ? declares(generic).constraint
      : name !== 'Value' && aliases.get(name)?.type;
    return meant ? typeOf(meant) : '*';
  }
  function typeOfLiteral(node) {
    const text = node?.getText() ?? '';
    if (/^['"`]/.test(text)) return 'String';
    if (/^(true|false)$/.test(text)) return 'Boolean';
    if (/^-?(\d|NaN|Infinity)/.test(text)) {
      const isConstant = has(node.parent, 'StaticKeyword') || ts.isVariableDeclaration(node.parent);
      return isConstant && (Number(text) | 0) === Number(text) ? 'int' : 'Number';
    }
    return node && ts.isNewExpression(node) ? typeNamed(node.expression.getText(), node) : '*';
  }
  function parametersOf({ parameters }) {
    const described = parameters
      .filter((one) => one.name.getText() !== 'this' && !isTagged(one, 'internal'))
      .map(({ dotDotDotToken, questionToken, initializer, type }) => {
        if (dotDotDotToken) return `...${type?.elementType ? typeOf(type.elementType) : '*'}`;
        return typeOf(type, initializer) + (questionToken || initializer ? '?' : '');
      });
    return `(${described.join(', ')})`;
  }
  function describe(node) {
    if (ts.isGetAccessor(node)) return `get ${typeOf(node.type)}`;
    if (ts.isSetAccessor(node)) return `set ${typeOf(node.parameters[0].type)}`;
    if (!ts.isParameter(node) && node.parameters)
      return `${parametersOf(node)}: ${typeOf(node.type)}`;
    const isConstant = has(node, 'ReadonlyKeyword') || ts.isVariableDeclaration(node);
    return (isConstant ? 'const ' : '') + typeOf(node.type, node.initializer);
  }

  const api = { classes: {}, globals: {}, reserved: {}, gaps: {} };
  const helpers = new Set();
  const heritage = (node, token) =>
    (
      node.heritageClauses?.find((clause) => clause.token === ts.SyntaxKind[token])?.types ?? []
    ).map(({ expression }) => expression.getText());

  for (const [name, { node, source }] of defined) {
    const isInterface = ts.isInterfaceDeclaration(node);
    const isCompanion = scriptName(name) !== name;
    const home = name === 'Vector' ? '__AS3__.vec' : (tagOf(node, 'package') ?? source.home);
    // A base that ActionScript cannot name lends its members.
    const parts = [node];
    let [base] = isInterface ? [] : heritage(node, 'ExtendsKeyword');
    for (
      ;
      classes.has(base) && !defined.has(base);
      [base] = heritage(classes.get(base), 'ExtendsKeyword')
    )
      parts.unshift(classes.get(base));
    const constructor = parts
      .flatMap((part) => [...part.members])
      .findLast(ts.isConstructorDeclaration);
    const interfaces = heritage(node, isInterface ? 'ExtendsKeyword' : 'ImplementsKeyword').filter(
      (one) => defined.has(one),
    );
    const table = (api.classes[name] = {
      name: [home, scriptName(name)].filter(Boolean).join('.'),
      ...(defined.has(base) && { extends: base }),
      ...(interfaces.length > 0 && { implements: interfaces }),
      ...(isInterface && { isInterface }),
      ...(isTagged(node, 'dynamic') && { isDynamic: true }),
      ...(isCompanion && { isCompanion }),
      ...(constructor && { new: parametersOf(constructor) }),
    });
    if (isTagged(node, 'gap')) api.gaps[name] = tagOf(node, 'gap');
    const promoted = constructor?.parameters.filter((one) => one.modifiers) ?? [];
    for (const member of [...parts.flatMap((part) => [...part.members]), ...promoted]) {
      if (!member.name || !ts.isIdentifier(member.name)) continue;
      const field = member.name.text;
      if (
        has(member, 'PrivateKeyword') ||
        has(member, 'ProtectedKeyword') ||
        isTagged(member, 'internal')
      ) {
        api.reserved[name] = [...new Set([...(api.reserved[name] ?? []), field])];
        continue;
      }
      const members = (table[has(member, 'StaticKeyword') ? 'statics' : 'members'] ??= {});
      const key = isTagged(member, 'namespace') ? `${tagOf(member, 'namespace')}::${field}` : field;
      const flag = ['same', 'helper', 'prototype']
        .filter((one) => isTagged(member, one))
        .map((one) => one + (one === 'same' ? /^\d*/.exec(tagOf(member, one))[0] : ''))
        .join(' ');
      if (isTagged(member, 'helper')) helpers.add(field);
      const before = ts.isAccessor(member) && Object.hasOwn(members, key) ? members[key] : flag;
      members[key] = [before, describe(member)].filter(Boolean).join(' ');
      if (isTagged(member, 'gap')) api.gaps[`${name}.${field}`] = tagOf(member, 'gap');
    }
  }
  for (const table of Object.values(api.classes)) {
    let from = table;
    while (from.new === undefined && from.extends) from = api.classes[from.extends];
    if (!table.isInterface && !table.isCompanion) table.new = from.new ?? '()';
  }

  for (const { node, source } of all.filter((one) => one.source.folder !== 'language')) {
    if (!has(node, 'ExportKeyword') || isTagged(node, 'internal')) continue;
    const declared = ts.isFunctionDeclaration(node)
      ? [node]
      : (node.declarationList?.declarations ?? []);
    for (const one of declared) {
      const name = one.name.text;
      if (defined.has(name) || HELPERS.test(name) || helpers.has(name)) continue;
      if (!exportsOf(path.join(source.folder, 'index.ts'), sources).includes(name)) continue;
      const home = tagOf(node, 'package') ?? source.home;
      api.globals[[home, name].filter(Boolean).join('.')] = describe(one);
      if (isTagged(node, 'gap')) api.gaps[name] = tagOf(node, 'gap');
    }
  }
  return api;
}

/** A line for each member, so that changes to different members merge. */
function tablesText() {
  const { classes, globals, reserved, gaps } = flashApi();
  const show = (value, indent = '') => {
    if (typeof value !== 'object' || Array.isArray(value)) return JSON.stringify(value);
    const line = ([key, each]) =>
      `${indent}  ${/^\w+$/.test(key) ? key : JSON.stringify(key)}: ${show(each, `${indent}  `)},\n`;
    return `{\n${Object.entries(value).map(line).join('')}${indent}}`;
  };
  const constant = (name, type, value) =>
    `// prettier-ignore\nexport const ${name}: ${type} = ${show(value)};\n`;
  return [
    '// Written by src/site/build/flash-api.js from the classes beside it.',
    "import type { ClassTable, MemberTable } from './language/signatures';\n",
    ...Object.keys(classes)
      .sort()
      .map((name) => constant(name, 'ClassTable', classes[name])),
    "/** The packages' functions and constants. */",
    constant('GLOBALS', 'MemberTable', globals),
    "/** Each class's members that ActionScript cannot see, and that a subclass must not replace. */",
    constant('RESERVED', 'Readonly<Record<string, readonly string[]>>', reserved),
    "/** What does less than Flash's. */",
    constant('GAPS', 'Readonly<Record<string, string>>', gaps),
  ].join('\n');
}

if (require.main === module) writeFileSync(TABLES, tablesText());

module.exports = { TABLES, tablesText };
