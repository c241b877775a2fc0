import { graphql } from "../_api/graphql";
import { PartFields } from "../_table/cards/documents";
import { GameFields, OrderFields } from "../_table/live/documents";

export const HabitsFields = graphql(`
  fragment HabitsFields on Habits { hasChosen stance choices { kind text isOn percent isSuggested } }
`);

export const OfferQuery = graphql(
  `query PlanOffer($id: ID!, $withChoices: Boolean!) {
    game(id: $id) {
      planOffer {
        id
        parts { ...PartFields }
        steps { ...StepOfferFields }
        laterSteps @include(if: $withChoices) { ...StepOfferFields }
      }
    }
    habits { ...HabitsFields }
  }
  fragment StepOfferFields on StepOffer {
    kind round
    parts { ...PartFields }
    suggested { ...OrderFields }
    choices @include(if: $withChoices) { ...OrderFields }
  }`,
  [PartFields, OrderFields, HabitsFields],
);

export const PreviewQuery = graphql(
  `query PlanPreview($id: ID!, $steps: [StepInput!]!) {
    game(id: $id) { planPreview(steps: $steps) { parts { ...PartFields } steps { kind round parts { ...PartFields } } } }
  }`,
  [PartFields],
);

export const FilePlan = graphql(
  `mutation FilePlan($id: ID!, $steps: [StepInput!]!, $offerId: ID) {
    game: filePlan(gameId: $id, steps: $steps, offerId: $offerId) { ...GameFields }
  }`,
  [GameFields],
);

export const DropPlan = graphql("mutation DropPlan($id: ID!) { game: dropPlan(gameId: $id) { ...GameFields } }", [
  GameFields,
]);

export const SetStance = graphql(
  `mutation SetStance($id: ID!, $card: ID!, $stance: Stance) {
    game: setStance(gameId: $id, card: $card, stance: $stance) { ...GameFields }
  }`,
  [GameFields],
);

export const SetBluffing = graphql(
  `mutation SetBluffing($id: ID!, $isBluffing: Boolean!) {
    game: setBluffing(gameId: $id, isBluffing: $isBluffing) { ...GameFields }
  }`,
  [GameFields],
);

export const HabitsQuery = graphql("query Habits { habits { ...HabitsFields } }", [HabitsFields]);

export const SetHabits = graphql(
  "mutation SetHabits($habits: [HabitInput!]!) { habits: setHabits(habits: $habits) { ...HabitsFields } }",
  [HabitsFields],
);

export const SetUsualStance = graphql(
  "mutation SetUsualStance($stance: Stance!) { habits: setUsualStance(stance: $stance) { ...HabitsFields } }",
  [HabitsFields],
);

export const RecapQuery = graphql(
  "query Recap($id: ID!) { game(id: $id) { recap { more upTo lines { kind parts { ...PartFields } } } } }",
  [PartFields],
);

export const MarkSeen = graphql(
  "mutation MarkSeen($id: ID!, $upTo: Int!) { markSeen(gameId: $id, upTo: $upTo) { id } }",
);
