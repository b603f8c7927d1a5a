// A transaction's work is handed its own `db`, so only a closure can reach the outer one. A query
// there would wait for ever on SQLite, and escape the transaction on PostgreSQL. Finding one takes
// types, which the linter's own plugins are not given.
import { relative, resolve } from 'node:path';
import ts from 'typescript';

/** The functions that run a callback inside a transaction. */
const OPENS_TRANSACTION = /^(act|transaction|execute|(change|hold)[A-Z]\w*)$/;

/** The database and the league cache have the first, services the second, and a request the third. */
const SIGNS = ['transaction', 'probeDatabase', 'services'];

/** It reads one database inside a transaction on another. */
const EXEMPT = /copy-to-postgres\.ts$/;

const { config } = ts.readConfigFile('server/tsconfig.json', ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve('server'));
if (fileNames.length === 0) throw new Error('The server has no source to check');
const program = ts.createProgram(fileNames, options);
const checker = program.getTypeChecker();

/** @type {(node: ts.Node) => ts.Node[]} */
function descendants(node) {
  const all = [node];
  for (const each of all) each.forEachChild((child) => void all.push(child));
  return all;
}

/** @type {(node: ts.Node) => boolean} */
function isTransactionsWork(node) {
  const call = node.parent;
  if (!ts.isFunctionLike(node) || !ts.isCallExpression(call)) return false;
  const { expression: callee } = call;
  return OPENS_TRANSACTION.test(
    (ts.isPropertyAccessExpression(callee) ? callee.name : callee).getText(),
  );
}

/** @type {(node: ts.Node, work: ts.Node) => boolean} */
function comesFromOutside(node, work) {
  if (!ts.isIdentifier(node) || ts.isPartOfTypeNode(node)) return false;
  const { parent } = node;
  const isShorthand = ts.isShorthandPropertyAssignment(parent);
  const { name, propertyName } = /** @type {Partial<ts.BindingElement>} */ (parent);
  if (!isShorthand && (name === node || propertyName === node)) return false;
  const symbol = isShorthand
    ? checker.getShorthandAssignmentValueSymbol(parent)
    : checker.getSymbolAtLocation(node);
  return !ts.findAncestor(symbol?.declarations?.[0], (each) => each === work);
}

/**
 * `a.b.c`, given `a`.
 * @type {(node: ts.Node) => ts.Node}
 */
const wholePath = (node) =>
  ts.isPropertyAccessExpression(node.parent) ? wholePath(node.parent) : node;

/** @type {(path: ts.Node) => boolean} */
function leadsOutside(path) {
  /** @type {(node: ts.Node, name: string) => boolean} */
  const has = (node, name) => checker.getTypeAtLocation(node).getProperty(name) !== undefined;
  const isCalled = ts.isCallExpression(path.parent) && path.parent.expression === path;
  if (!isCalled) return SIGNS.some((name) => has(path, name));
  return ts.isPropertyAccessExpression(path) && has(path.expression, 'transaction');
}

for (const name of fileNames.filter((each) => !EXEMPT.test(each))) {
  const file = /** @type {ts.SourceFile} */ (program.getSourceFile(name));
  for (const work of descendants(file).slice(1).filter(isTransactionsWork)) {
    const paths = descendants(work)
      .filter((node) => comesFromOutside(node, work))
      .map(wholePath);
    for (const path of paths.filter(leadsOutside)) {
      const { line } = file.getLineAndCharacterOfPosition(path.getStart());
      console.error(
        `${relative('.', name)}:${line + 1}: \`${path.getText()}\` leads outside this transaction. Use the \`db\` that it hands you.`,
      );
      process.exitCode = 1;
    }
  }
}
