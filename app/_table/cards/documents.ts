import { graphql } from "../../_api/graphql";

export const PartFields = graphql(`
  fragment PartFields on TextPart { text card seat keyword die }
`);

export const CardFields = graphql(
  `fragment CardFields on Card {
    __typename id kind name flavour icon terms
    otherName { language text }
    lines { parts { ...PartFields } }
    ... on CharacterCard { combat speed skills }
    ... on AdvantageCard { type timing form copies }
    ... on EncounterCard { level strength: combat creatureKind copies }
    ... on AreaCard {
      level hue areaKinds trade
      dieTable { from to encounters special }
      rewards { advantages recruit mission special }
    }
    ... on MissionCard { crisis steps { areas } }
  }`,
  [PartFields],
);

export const CardSetQuery = graphql(
  `query TableCards($id: ID) {
    cardSet(id: $id) { id cards { ...CardFields } }
  }`,
  [CardFields],
);

export const GlossaryQuery = graphql(`
  query Glossary { glossary { term name meaning topic } }
`);
