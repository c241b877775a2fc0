export const ACCOUNT_FORMAT = "anima-table/account";
export const ACCOUNT_VERSION = 1;
