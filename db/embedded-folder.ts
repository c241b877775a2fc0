import { constants, existsSync } from "node:fs";
import { access, mkdir, rename, rm, statfs } from "node:fs/promises";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { DatabaseUnavailable } from "./connection";

/** Opening may need a new file of the write-ahead log, which takes 16 MB. */
const ROOM_TO_OPEN = 32 * 2 ** 20;

/** Pages have checksums, so reading them all finds a torn one now, and not in the middle of a game. */
const READ_EVERY_PAGE = `do $$ declare part regclass; begin
  set local enable_indexonlyscan = off;
  for part in select unnest(array[oid, nullif(reltoastrelid, 0)]) from pg_class
    where relnamespace = 'public'::regnamespace and relkind = 'r'
  loop
    if part is not null then execute format('select count(*) from %s', part); end if;
  end loop;
end $$`;

export class DatabaseDamaged extends DatabaseUnavailable {
  constructor(folder: string) {
    super(`The database in ${folder} is damaged, which a power cut or a crash of the computer can cause.`);
  }
}

export function databaseFolder(dataDir: string): string {
  return join(dataDir, "database");
}

export async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}

export async function openFolder(folder: string): Promise<PGlite> {
  if (!existsSync(folder)) await makeFolder(folder);
  let pglite: PGlite | undefined;
  try {
    // Without this file PGlite would make an empty database over what is there.
    await access(join(folder, "PG_VERSION"));
    pglite = await PGlite.create(folder);
    await pglite.exec(READ_EVERY_PAGE);
    return pglite;
  } catch (error) {
    await pglite?.close().catch(() => {});
    throw error instanceof RangeError ? error : await diagnose(folder);
  }
}

/** A first start that is cut short must not leave half a database under the real name. */
async function makeFolder(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { mode: 0o700 });
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}

/** PGlite gives no reason, and a sound database must not be called damaged. A RangeError is a want of memory. */
async function diagnose(folder: string): Promise<DatabaseUnavailable> {
  const denied = await access(join(folder, "global/pg_control"), constants.R_OK | constants.W_OK).catch(
    (error: NodeJS.ErrnoException) => error.code,
  );
  if (denied === "EACCES" || denied === "EPERM" || denied === "EROFS") {
    return new DatabaseUnavailable(`This user may not change ${folder}. Run this as the user who owns that folder.`);
  }
  if ((await freeBytes(folder)) < ROOM_TO_OPEN) {
    return new DatabaseUnavailable(`The disk that holds ${folder} is full. Make room on it, and try again.`);
  }
  return new DatabaseDamaged(folder);
}
