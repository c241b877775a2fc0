import { graphql } from "../../_api/graphql";
import { ClockFields } from "../../_clocks/documents";

export const PartFields = graphql(`
  fragment PartFields on TextPart { text card seat keyword die }
`);

export const LogFields = graphql(
  `fragment LogFields on LogConnection {
    nodes { index type isOrder text parts { ...PartFields } }
    pageInfo { startCursor }
  }`,
  [PartFields],
);

export const TableFields = graphql(`
  fragment TableFields on Table {
    round phase order finalMission crisisRound resolving
    parties {
      seat area handSize handLimit hand secretMissionCount secretMissions organization faction resting lostTurn
      characters { card exhausted nullified }
      combat { value shares { card amount } }
      speed { value shares { card amount } }
      missions { card stepsDone completed }
    }
    areas { card guardian { card } traps { owner card } }
    deckSizes { character legend area advantage encounter }
    discards { character area advantage encounter }
    decks { character legend area advantage encounter mission final }
    fight { attacker { seat card combat die } defender { seat card combat die } }
  }
`);

export const OrderFields = graphql(`
  fragment OrderFields on Order { do card ability area character seat percent unless text }
`);

export const GameFields = graphql(
  `fragment GameFields on Game {
    id status version cardSetId isPaused logLength
    waitingOn { index }
    winner { index }
    prompt {
      id kind min max card
      parts { ...PartFields }
      lapse { parts { ...PartFields } }
      options { id label kind card inPlay area seat }
      offer { from to givenAdvantages givenCharacters askedCharacters askedAdvantages }
    }
    table { ...TableFields }
    log(last: 12) { ...LogFields }
    needsPlan isBluffing
    stances { card stance isOwn }
    plan {
      parts { ...PartFields }
      steps { kind round status parts { ...PartFields } lapse { parts { ...PartFields } } orders { ...OrderFields } }
    }
    ...ClockFields
  }`,
  [PartFields, TableFields, LogFields, OrderFields, ClockFields],
);

export const GameQuery = graphql("query TableGame($id: ID!) { game(id: $id) { ...GameFields } }", [GameFields]);

export const GameChanged = graphql(
  "subscription TableChanged($id: ID!) { gameChanged(gameId: $id) { ...GameFields } }",
  [GameFields],
);

export const Act = graphql("mutation Act($input: ActInput!) { act(input: $input) { ...GameFields } }", [GameFields]);

export const EarlierLog = graphql(
  `query EarlierLog($id: ID!, $before: String) {
    game(id: $id) { id status log(last: 100, before: $before) { ...LogFields } }
  }`,
  [LogFields],
);

export const CardSetQuery = graphql(
  `query TableCards($id: ID!) {
    cardSet(id: $id) {
      id
      cards {
        __typename id kind name flavour icon
        lines { parts { ...PartFields } }
        ... on CharacterCard { combat speed skills }
        ... on AdvantageCard { type timing form }
        ... on EncounterCard { level strength: combat creatureKind }
        ... on AreaCard {
          level hue areaKinds trade
          dieTable { from to encounters special }
          rewards { advantages recruit mission special }
        }
        ... on MissionCard { crisis steps { areas } }
      }
    }
  }`,
  [PartFields],
);
