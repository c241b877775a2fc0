import { graphql } from "../../_api/graphql";
import { PartFields } from "../cards/documents";

export const LineFields = graphql(
  `fragment LineFields on LogEntry {
    index moment type round isOrder text parts { ...PartFields }
    seat otherSeats card area die fate isCrisis
    fight {
      attacker { seat card combat die } defender { seat card combat die }
      result margin isDeadly odds { win lose }
    }
    check { speed die over passed odds }
  }`,
  [PartFields],
);
