import type { Handler } from "../work/worker";

export const deliver: Handler = async () => undefined;
