import type { Handler } from "../work/worker";

export const postToWebhook: Handler = async () => undefined;
