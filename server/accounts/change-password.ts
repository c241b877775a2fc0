import { eq } from "drizzle-orm";
import { users } from "../../db/schema";
import type { Services } from "../services";
import { checkPassword } from "./fields";
import type { SignedIn } from "./hold";
import { hashPassword } from "./passwords";
import { signOutEverywhere } from "./sign-ins";
import { withPassword } from "./with-password";

/** Tokens end too, since whoever knew the old password could have made one. */
export async function changePassword(
  services: Services,
  who: SignedIn,
  { currentPassword, newPassword }: { currentPassword: string; newPassword: string },
): Promise<void> {
  const passwordHash = await hashPassword(checkPassword(newPassword, "newPassword"), services.passwordCost);
  await withPassword(services, who, currentPassword, async (tx) => {
    await tx.update(users).set({ passwordHash }).where(eq(users.id, who.userId));
    await signOutEverywhere(tx, who.userId, who.signInId);
  });
}
