import type { ResultOf, VariablesOf } from "../_api/graphql";
import type { OrderFields } from "../_table/live/documents";
import type { Game } from "../_table/types";
import type { FilePlan, HabitsFields, OfferQuery, RecapQuery } from "./documents";

export type Order = ResultOf<typeof OrderFields>;
export type Danger = NonNullable<Order["unless"]>[number];

export type Plan = NonNullable<Game["plan"]>;
export type Slot = Pick<Plan["steps"][number], "kind" | "round">;
/** A step in words. Only a filed one has a status. */
export type ToldStep = Slot & Pick<Plan["steps"][number], "parts"> & Partial<Plan["steps"][number]>;
export type StepInput = VariablesOf<typeof FilePlan>["steps"][number];

export type PlanOffer = NonNullable<NonNullable<ResultOf<typeof OfferQuery>["game"]>["planOffer"]>;
export type StepOffer = PlanOffer["steps"][number];

export type Habits = ResultOf<typeof HabitsFields>;
export type Habit = Habits["choices"][number];
export type Stance = Habits["stance"];

export type Recap = NonNullable<NonNullable<ResultOf<typeof RecapQuery>["game"]>["recap"]>;
