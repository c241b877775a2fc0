import type { Db } from "../../db";

/** For an account that is being deleted. */
export async function forgetChat(_tx: Db, _userId: string): Promise<void> {}
