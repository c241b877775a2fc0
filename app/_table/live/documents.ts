import { graphql } from "../../_api/graphql";
import { ClockFields } from "../../_clocks/documents";
import { TableFields } from "../board/documents";
import { PartFields } from "../cards/documents";
import { LineFields } from "../narration/documents";
import { GoalFields } from "../odds/documents";
import { PromptFields } from "../prompt/documents";

export const LogFields = graphql(
  `fragment LogFields on LogConnection {
    nodes { ...LineFields }
    pageInfo { startCursor }
  }`,
  [LineFields],
);

export const OrderFields = graphql(`
  fragment OrderFields on Order { do card ability area character seat percent unless text }
`);

/** In a push, the log holds only what is new. */
export const GameFields = graphql(
  `fragment GameFields on Game {
    id status version cardSetId isPaused logLength spectatorCode
    waitingOn { index }
    winner { index }
    prompt { ...PromptFields }
    table { ...TableFields }
    log(last: 24, onlyNew: true) { ...LogFields }
    needsPlan isBluffing
    stances { card stance isOwn }
    plan {
      parts { ...PartFields }
      steps { kind round status parts { ...PartFields } lapse { parts { ...PartFields } } orders { ...OrderFields } }
    }
    ...ClockFields
    ...GoalFields
  }`,
  [PartFields, PromptFields, GoalFields, TableFields, LogFields, OrderFields, ClockFields],
);

export const GameQuery = graphql("query TableGame($id: ID!) { game(id: $id) { ...GameFields } }", [GameFields]);

export const GameChanged = graphql(
  "subscription TableChanged($id: ID!) { gameChanged(gameId: $id) { ...GameFields } }",
  [GameFields],
);

export const Act = graphql("mutation Act($input: ActInput!) { act(input: $input) { ...GameFields } }", [GameFields]);

/** For a table that will be pushed what comes of it. */
export const ActBriefly = graphql("mutation ActBriefly($input: ActInput!) { act(input: $input) { version } }");

export const EarlierLog = graphql(
  `query EarlierLog($id: ID!, $before: String) {
    game(id: $id) { id status log(last: 100, before: $before) { ...LogFields } }
  }`,
  [LogFields],
);
