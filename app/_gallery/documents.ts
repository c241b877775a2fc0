import { graphql, type ResultOf } from "../_api/graphql";
import { CardFields } from "../_table/cards/documents";

export const GalleryQuery = graphql(
  `query Gallery($id: ID) {
    cardSet(id: $id) { id name cards { searchText ...CardFields } }
  }`,
  [CardFields],
);

export type GallerySet = NonNullable<ResultOf<typeof GalleryQuery>["cardSet"]>;
export type GalleryCard = GallerySet["cards"][number];
