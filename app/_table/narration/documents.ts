import { graphql } from "../../_api/graphql";
import { PartFields } from "../cards/documents";

export const LineFields = graphql(
  "fragment LineFields on LogEntry { index type isOrder text parts { ...PartFields } }",
  [PartFields],
);
