import type { CombinedError } from "urql";
import type { Failure } from "../_ui/form";
import { errorField, useErrorMessage } from "./errors";

/** Reads a mutation's result as a form wants it: a failure, or nothing. */
export function useFailure(): (result: { error?: CombinedError }) => Failure | undefined {
  const messageOf = useErrorMessage();
  return ({ error }) => error && { message: messageOf(error), field: errorField(error) };
}
