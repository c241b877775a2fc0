import type { Handler } from "../work/worker";

export const fireDeadline: Handler = async () => undefined;
