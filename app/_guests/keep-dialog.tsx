import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useClient } from "urql";
import { graphql } from "../_api/graphql";
import { useFailure } from "../_api/use-failure";
import { Button } from "../_ui/button";
import { Dialog } from "../_ui/dialog";
import { Field } from "../_ui/field";
import { type Failure, Form } from "../_ui/form";

const AddCredentials = graphql(`
  mutation AddCredentials($input: AddCredentialsInput!) {
    addCredentials(input: $input) { id email }
  }
`);

export function KeepDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("guest.keep");
  const router = useRouter();
  const client = useClient();
  const failureOf = useFailure();
  const [email, setEmail] = useState<string | null>();

  async function save(typed: (field: string) => string): Promise<Failure | undefined> {
    const result = await client.mutation(AddCredentials, {
      input: { email: typed("email"), password: typed("password") },
    });
    setEmail(result.data?.addCredentials.email);
    return failureOf(result);
  }

  function finish(): void {
    onClose();
    router.refresh();
  }

  if (email) {
    return (
      <Dialog key="saved" open title={t("saved")} onOpenChange={finish}>
        <p className="text-muted wrap-anywhere">{t("savedText", { email })}</p>
        <Button variant="primary" className="mt-4 w-full" onClick={finish}>
          {t("done")}
        </Button>
      </Dialog>
    );
  }
  return (
    <Dialog open title={t("title")} description={t("formText")} onOpenChange={onClose}>
      <Form submitLabel={t("save")} onSubmit={save}>
        {(errorOf) => (
          <>
            <Field name="email" type="email" label={t("email")} autoComplete="username" error={errorOf("email")} />
            <Field
              name="password"
              type="password"
              label={t("password")}
              hint={t("passwordHint")}
              autoComplete="new-password"
              error={errorOf("password")}
            />
          </>
        )}
      </Form>
    </Dialog>
  );
}
