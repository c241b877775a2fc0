import { graphql } from "../_api/graphql";

export const ClockFields = graphql("fragment ClockFields on Game { id }");
