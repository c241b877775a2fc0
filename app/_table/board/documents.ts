import { graphql } from "../../_api/graphql";

export const TableFields = graphql(`
  fragment TableFields on Table {
    round phase order turn finalMission crisisRound resolving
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
