import type { Page, PageInfo } from "../../paging";
import { builder, type Ref } from "../builder";

const PageInfoType = builder.objectRef<PageInfo>("PageInfo").implement({
  description: "Where a page lies in its list.",
  fields: (t) => ({
    hasNextPage: t.exposeBoolean("hasNextPage", { description: "Whether more follows this page." }),
    hasPreviousPage: t.exposeBoolean("hasPreviousPage", { description: "Whether more comes before this page." }),
    startCursor: t.exposeString("startCursor", { nullable: true, description: "For `before`. Null on an empty page." }),
    endCursor: t.exposeString("endCursor", { nullable: true, description: "For `after`. Null on an empty page." }),
  }),
});

export function connectionOf<Node>(name: string, description: string, node: Ref<Node>): Ref<Page<Node>> {
  return builder.objectRef<Page<Node>>(name).implement({
    description,
    fields: (t) => ({
      nodes: t.field({ type: [node], description: "What is on this page.", resolve: (page) => page.nodes }),
      pageInfo: t.field({ type: PageInfoType, description: "How to page on.", resolve: (page) => page.pageInfo }),
    }),
  });
}
