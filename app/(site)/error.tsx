"use client";

export { Failed as default } from "../_shell/failed";
