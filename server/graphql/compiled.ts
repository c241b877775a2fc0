import {
  BREAK,
  createSourceEventStream,
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
  execute,
  Kind,
  visit,
} from "graphql";
import { type CompiledQuery, compileQuery, isCompiledQuery } from "graphql-jit";
import { LRUCache } from "lru-cache";

/** Compiling costs about as much as this many pushes, so nobody can make it the larger part of our work. */
export const PUSHES_BEFORE_COMPILING = 30;

const pushCounts = new WeakMap<DocumentNode, number>();
const compiled = new LRUCache<DocumentNode, CompiledQuery>({ max: 32 });

/** Compiling writes a document into JavaScript. So it is only for a plain one, with no text, alias or condition. */
export function isCompilable(document: DocumentNode): boolean {
  let isPlain = document.definitions.filter(({ kind }) => kind === Kind.OPERATION_DEFINITION).length === 1;
  visit(document, {
    enter(node) {
      if (node.kind === Kind.STRING || node.kind === Kind.DIRECTIVE) isPlain = false;
      if (node.kind === Kind.FIELD && node.alias) isPlain = false;
      if (node.kind === Kind.VARIABLE_DEFINITION && node.defaultValue) isPlain = false;
      // Variables, fragments and the operation have names of the sender's choosing.
      if (node.kind === Kind.NAME && node.value in Object.prototype) isPlain = false;
      return isPlain ? undefined : BREAK;
    },
  });
  return isPlain;
}

function compiledOnceBusy({ schema, document }: ExecutionArgs): CompiledQuery | undefined {
  const known = compiled.get(document);
  if (known) return known;
  const count = (pushCounts.get(document) ?? 0) + 1;
  pushCounts.set(document, count);
  if (count !== PUSHES_BEFORE_COMPILING || !isCompilable(document)) return undefined;
  const made = compileQuery(schema, document);
  if (!isCompiledQuery(made)) return undefined;
  compiled.set(document, made);
  // If it is crowded out, it must earn its place again.
  pushCounts.delete(document);
  return made;
}

/** graphql's `subscribe`, except that a document which is pushed often is run as compiled code. */
export async function subscribe(
  args: ExecutionArgs,
): Promise<AsyncIterableIterator<ExecutionResult> | ExecutionResult> {
  const source = await createSourceEventStream(args);
  if (!(Symbol.asyncIterator in source)) return source;
  const events = source[Symbol.asyncIterator]();
  let sent: ExecutionResult = {};
  const results: AsyncIterableIterator<ExecutionResult> = {
    async next() {
      // The reader's loop holds its last result until the next, long enough to make it dear to collect.
      sent.data = null;
      const { done, value: rootValue } = await events.next();
      if (done) return { done, value: undefined };
      const fast = compiledOnceBusy(args);
      const result = fast
        ? fast.query(rootValue, args.contextValue, args.variableValues)
        : execute({ ...args, rootValue });
      sent = await result;
      return { done: false, value: sent };
    },
    async return() {
      await events.return?.();
      return { done: true, value: undefined };
    },
    [Symbol.asyncIterator]: () => results,
  };
  return results;
}
