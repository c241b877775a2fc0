import { graphql } from "../../_api/graphql";

export const PartFields = graphql(`
  fragment PartFields on TextPart { text card seat keyword die }
`);

export const CardSetQuery = graphql(
  `query TableCards($id: ID) {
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
